import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Player } from '../../../core/club/people/player.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Life } from '../life.ts';
import { countedResults, isSingles, listedEvents, totalsOf } from '../model/model.ts';
import { living, nameOf } from '../model/people.ts';
import { type CalendarEntry, readCalendar } from './calendar.ts';
import { checkNames } from './names.ts';
import type { Screens } from './screens.ts';

/** Each file's text, by its name. */
export type Website = ReadonlyMap<string, string>;

export async function publish({ office, siteFolder: folder }: Life): Promise<Website> {
  await office.call('site.publish', { folder, language: 'en' });
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

const textOf = (markup: string): string => markup.replace(/<[^>]*>/g, '').replaceAll('&amp;', '&');

/** The cells of all tables in one section of a page. */
function rowsIn(page: string | undefined, section: string): string[][] {
  const markup = new RegExp(`<section id="${section}">(.*?)</section>`, 's').exec(page ?? '')?.[1] ?? '';
  const rows = [...markup.matchAll(/<tbody>(.*?)<\/tbody>/gs)].flatMap(
    ([, body = '']) => body.match(/<tr.*?<\/tr>/gs) ?? [],
  );
  return rows.map((row) => (row.match(/<t[dh].*?<\/t[dh]>/gs) ?? []).map(textOf));
}

/** A name or a text as the public sees it. */
export function inPublic({ office }: Life, text: string): string {
  const hidden = office.model.people.all.filter(({ isLeftOut }) => isLeftOut).flatMap(({ names }) => names);
  return hidden
    .reduce((rest, name) => rest.replaceAll(name, 'N. N.'), text)
    .replace(/N\. N\. \d+( \(\d+\))?/g, 'N. N.');
}

/** Answers the page's text, or undefined if the competition has none. */
export function checkPage(
  life: Life,
  site: Website,
  { view, fixtures, tables }: Screens,
  calendar: readonly CalendarEntry[],
): string[] | undefined {
  const { judge, office } = life;
  const [page, isLeftOut] = [
    site.get(`competition-${view.id}.html`),
    office.model.leftOut.has(office.event(view.id).key),
  ];
  const isHeld = view.stages.some(({ held }) => held);
  if (!isHeld)
    judge.same(
      page !== undefined,
      !isLeftOut && view.status !== 'entries',
      'The website has the drawn competitions that are not left out.',
    );
  if (page === undefined || isHeld) return undefined;
  judge.same(
    rowsIn(page, 'results')
      .map((cells) => cells.slice(-3))
      .filter(([, score]) => /^\d/.test(score ?? ''))
      .map(([home, score, away]) => [home, score?.replace(/ \(annulled\)$/, ''), away]),
    fixtures
      .filter(({ gameRound, scoreText }) => gameRound === null && scoreText && /^\d/.test(inEnglish(scoreText)))
      .map((fixture) => {
        const [home, away] = SIDES.map((side) => {
          const given = fixture.start?.[side];
          return inPublic(life, inEnglish(fixture[side].label)) + (given ? ` (+${given})` : '');
        });
        return [home, inPublic(life, inEnglish(fixture.scoreText ?? '')), away];
      }),
    "The website's results agree with the screens.",
  );
  judge.same(
    rowsIn(page, 'standings').map((cells) => [
      cells[0],
      cells[1]?.replace(/ \(withdrawn\)$/, ''),
      cells[2],
      cells.at(-1),
    ]),
    tables
      .flatMap(({ rows }) => rows)
      .map(({ rank, entrant, played, pointsText, footnote }) => [
        String(rank),
        inPublic(life, entrant.name),
        String(played),
        inEnglish(pointsText) + (footnote ?? ''),
      ]),
    "The website's tables agree with the screens.",
  );
  judge.same(
    readCalendar(site.get(`competition-${view.id}.ics`) ?? ''),
    calendar,
    "The website's calendar is the exported one.",
  );
  return textOf(/<main>.*<\/main>/s.exec(page.replaceAll('</t', ' </t'))?.[0] ?? '').split('\n');
}

/** A member has a page once he has played in a public competition. Nobody else has one. */
export function checkWebsite(life: Life, site: Website, players: readonly Player[]): void {
  const { judge, office } = life;
  const { model } = office;
  for (const [name, text] of site) checkNames(life, text.replace(/\r\n[ \t]/g, ''), true, name);
  const singles = countedResults(model).filter(isSingles);
  const open = listedEvents(model).flatMap(({ key, facts }) =>
    model.leftOut.has(key) ? [] : [...facts.results.values()],
  );
  const listed = rowsIn(site.get('members.html'), 'members').flat();
  for (const person of living(model.people)) {
    const [page, name] = [site.get(`member-${person.id}.html`), nameOf(person)];
    const mayShow = person.isMember && !person.isLeftOut && !players.find(({ id }) => id === person.id)?.archived;
    judge.holds(
      page ? mayShow : !mayShow || totalsOf(open, person.names).played === 0,
      'The website has a page for just the members who play.',
      name,
    );
    judge.same(listed.includes(name), page !== undefined, 'The website lists the members who have a page.', name);
    if (!page) continue;
    const { played, won, drawn, lost, goalsFor, goalsAgainst } = totalsOf(singles, person.names);
    const record = [played, won, drawn, lost, `${goalsFor}:${goalsAgainst}`].map(String);
    judge.same(rowsIn(page, 'record')[0]?.slice(1, 6), record, "A member's page adds up what was typed.", name);
  }
}
