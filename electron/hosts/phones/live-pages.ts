import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  isToCome,
  type LiveCompetition,
  type LivePage,
  type LivePart,
  type LiveQuery,
  type LiveReader,
  type LiveSection,
  type LiveView,
  type ResultsPart,
  type StandingsPart,
} from '../../../core/api/live-page.ts';
import type { Language } from '../../../core/language.ts';
import { entrantOf, nowPart, readersOf } from './my-turn.ts';
import { wordedJson } from './wording.ts';

/** So many rows keep a page under 5 kB once it is compressed, however large the competition is. */
const ROWS_A_PAGE = 100;

export type Body = Record<'plain' | 'zipped', Buffer<ArrayBuffer>>;

const versionOf = (value: unknown): string => hash('sha256', JSON.stringify(value), 'base64url').slice(0, 16);

const pagesOf = (sections: readonly LiveSection<unknown>[]): number =>
  Math.max(1, Math.ceil(sections.reduce((count, { rows }) => count + rows.length, 0) / ROWS_A_PAGE));

/** The sections that reach onto a page, with their rows on it. */
function onPage<Section extends LiveSection<unknown>>(sections: readonly Section[], page: number): Section[] {
  let before = -page * ROWS_A_PAGE;
  return sections.flatMap((section) => {
    const rows = section.rows.slice(Math.max(0, -before), Math.max(0, ROWS_A_PAGE - before));
    before += section.rows.length;
    return rows.length > 0 ? { ...section, rows } : [];
  });
}

const knownResults = new WeakMap<LiveCompetition, ResultsPart['sections']>();

function resultsOf(competition?: LiveCompetition): ResultsPart['sections'] {
  if (!competition) return [];
  const results =
    knownResults.get(competition) ??
    competition.rounds
      .map(({ title, rows }) => ({ title, rows: rows.filter((match) => !isToCome(match) || match.games?.length) }))
      .reverse();
  knownResults.set(competition, results);
  return results;
}

const standingsOf = (competition?: LiveCompetition): StandingsPart['sections'] =>
  competition ? [competition.places, ...competition.tables] : [];

/** The page with an entrant's final place, or else with his row in the latest table that has him. */
function ownPage(competition: LiveCompetition | undefined, me?: string): number {
  const entrant = competition && entrantOf(competition, me);
  const names = standingsOf(competition).flatMap(({ rows }) => rows.map(({ name }) => name));
  const at = entrant ? names[competition.places.rows.length > 0 ? 'indexOf' : 'lastIndexOf'](entrant) : 0;
  return Math.floor(Math.max(0, at) / ROWS_A_PAGE);
}

/**
 * The pages of one view. Each is made once, when the first phone asks for it. Whatever a phone asks is taken to be one
 * of the pages that exist, so no phone can cause more work than making them all.
 */
export class LivePages {
  readonly version: string;
  readonly #view: LiveView;
  readonly #readers: readonly LiveReader[];
  readonly #names: ReadonlySet<string | undefined>;
  readonly #readersVersion: string;
  readonly #worded: { [One in Language]?: LiveView } = {};
  readonly #bodies = new Map<string, Body>();

  constructor(view: LiveView) {
    this.#view = view;
    this.version = versionOf(view);
    this.#readers = readersOf(view);
    this.#names = new Set(this.#readers.map(({ name }) => name));
    this.#readersVersion = versionOf([...this.#readers].sort((a, b) => (a.name < b.name ? -1 : 1)));
  }

  readers(): Body {
    return this.#once('readers', () => JSON.stringify(this.#readers));
  }

  page(query: LiveQuery, language: Language): Body {
    this.#worded[language] ??= JSON.parse(wordedJson(this.#view, language)) as LiveView;
    const view = this.#worded[language];
    const me = this.#names.has(query.me) ? query.me : undefined;
    const pageWith = (key: readonly unknown[], part: () => LivePart): Body =>
      this.#once(JSON.stringify([language, query.tab, ...key]), () => {
        const competitions = view.competitions.map(({ id, name }) => ({ id, name }));
        const page: LivePage = { ...view.head, competitions, readersVersion: this.#readersVersion, part: part() };
        return JSON.stringify(page);
      });
    if (query.tab === 'now') return pageWith([me], () => nowPart(view, me));

    const chosen =
      view.competitions.find(({ id }) => id === query.competition) ??
      view.competitions.find((one) => entrantOf(one, me)) ??
      view.competitions[0];
    const paged = <Section extends LiveSection<unknown>>(all: readonly Section[], wanted: number) => {
      const pages = pagesOf(all);
      const page = Math.min(wanted, pages - 1);
      return { competition: chosen?.id ?? null, page, pages, sections: onPage(all, page) };
    };
    const part: ResultsPart | StandingsPart =
      query.tab === 'results'
        ? { tab: query.tab, ...paged(resultsOf(chosen), query.page ?? 0) }
        : { tab: query.tab, ...paged(standingsOf(chosen), query.page ?? ownPage(chosen, me)) };
    return pageWith([part.competition, part.page], () => part);
  }

  #once(key: string, json: () => string): Body {
    const known = this.#bodies.get(key);
    if (known) return known;
    const plain = Buffer.from(json());
    const body = { plain, zipped: gzipSync(plain) };
    this.#bodies.set(key, body);
    return body;
  }
}
