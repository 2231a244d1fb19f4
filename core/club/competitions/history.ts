import { z } from 'zod';
import { joined, listed, type Phrase, phrase, wordedSchema } from '../../text/phrase.ts';
import type { PlayersById } from '../people/player.ts';
import { ABSENCES, type Absence, isPlayed, type Result, TIE_METHODS } from './competition.ts';
import type { Fact } from './fact.ts';
import { type Score, scoreSchema } from './score.ts';
import { stagesSchema } from './setup.ts';
import { stageName } from './views/labels.ts';
import { scoreText } from './wording.ts';

/** Who made a change. What `app` does follows from the time, or from a change in another competition of the event. */
export const AUTHORS = ['organiser', 'screen', 'import', 'app', 'pad', 'desk', 'check-in'] as const;
export type Author = (typeof AUTHORS)[number];

/** A player is shown by their current name. The stored name is used for a team, and for a player who is gone. */
const named = z.object({ name: z.string(), playerId: z.number().nullable() });
const names = z.array(named);
/** A fixture and its two sides. */
const fixture = { fixtureId: z.number(), sides: z.array(names) };
const result = scoreSchema.or(z.enum(ABSENCES));
const number = z.number();

/** What `competitions.update` can change. */
export const SETUP_PARTS = [
  'name',
  'date',
  'rules',
  'ruleSet',
  'matchSettings',
  'onePrizeEach',
  'category',
  'stages',
  'seeding',
  'clubsApart',
  'holdDraws',
  'entryTerms',
  'schedule',
] as const;

/** A longer list of names is shortened to its first three. */
const MOST_NAMES = 6;

const happeningSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('opened'), entrants: number, seed: number }),
  z.object({
    kind: z.literal('setup'),
    changed: z.array(z.enum(SETUP_PARTS)),
    name: z.string(),
    date: z.string(),
  }),
  z.object({ kind: z.literal('result'), ...fixture, result: result.nullable(), was: result.nullable() }),
  z.object({
    kind: z.literal([
      'late-entry',
      'entered',
      'struck-off',
      'withdrew',
      'returned',
      'team-changed',
      'partner-changed',
      'swapped',
      'moved-up',
      'listed',
      'unlisted',
    ]),
    names,
  }),
  z.object({ kind: z.literal('tie-decided'), method: z.enum(TIE_METHODS), names }),
  z.object({ kind: z.literal('list-opened'), count: number }),
  z.object({ kind: z.literal('marked'), names, paid: z.boolean().optional(), present: z.boolean().optional() }),
  z.object({ kind: z.literal('entry-moved'), names, position: number }),
  z.object({ kind: z.literal('released'), stages: stagesSchema, index: number }),
  z.object({ kind: z.literal('round-redrawn'), round: number }),
  z.object({ kind: z.literal('stage-redrawn'), stages: stagesSchema, index: number, seed: number }),
  z.object({ kind: z.literal('hall-changed'), count: number }),
  z.object({ kind: z.literal('tables-filled') }),
  z.object({ kind: z.literal('called'), ...fixture, table: number }),
  z.object({ kind: z.literal(['postponed', 'fixture-deleted']), ...fixture }),
  z.object({ kind: z.literal(['rounds-dated', 'rounds-undated']), count: number, from: number }),
  z.object({
    kind: z.literal(['fixture-dated', 'fixture-undated', 'postponed-to', 'postponed-open']),
    ...fixture,
    date: z.string(),
  }),
  /** `score` is how the earlier match on screen stood (H18). */
  z.object({ kind: z.literal('begun-again'), ...fixture, score: z.string() }),
  z.object({ kind: z.literal('lined-up'), ...fixture, team: z.string(), game: number }),
  z.object({ kind: z.literal(['sat-out', 'sat-in']), names }),
  z.object({ kind: z.literal(['evening-closed', 'evening-opened']) }),
  z.object({ kind: z.literal('adjusted'), names, points: number }),
  z.object({ kind: z.literal('division-changed') }),
  z.object({ kind: z.literal(['event-joined', 'event-left', 'event-arranged', 'event-followed', 'gave-way']) }),
  z.object({ kind: z.literal(['announced', 'unannounced']) }),
  z.object({ kind: z.literal('imported'), fixtures: number }),
  z.object({ kind: z.literal('import-updated'), results: number, fixtures: number, adjusted: number.optional() }),
  z.object({ kind: z.literal('filled-in'), results: number, dates: number }),
  z.object({ kind: z.literal('handed-in'), results: number }),
  z.object({ kind: z.literal('merged'), kept: z.string(), merged: z.string() }),
  /** Clubs of format 1 and hand-over files hold their history as sentences. */
  z.object({ kind: z.literal('worded'), text: wordedSchema }),
]);

/** What a history entry records. An undo repeats the change that it takes back, with one more `undos`. */
export const historyFactSchema = z.intersection(
  happeningSchema,
  z.object({
    undos: z.array(z.enum(['undid', 'went-back'])).optional(),
    /** The same in all parts of one change to several competitions. */
    together: z.string().optional(),
  }),
);
export type HistoryFact = Fact<typeof historyFactSchema>;

/** A note changes nothing, so no undo takes it back or stops at it. */
export const isNote = ({ kind }: HistoryFact): boolean => kind === 'begun-again';

export interface LoggedChange {
  readonly id: number;
  readonly at: number;
  readonly fact: HistoryFact;
  /** Null in entries that were stored without one. */
  readonly author: Author | null;
  /** A pad's table, or a desk's name. */
  readonly sender: string | null;
  /** For an undo: the earliest change that it took back. */
  readonly undoes: number | null;
  readonly undone: boolean;
  /** True for an undo too: undoing that one redoes. */
  readonly canUndo: boolean;
}

/** Names the state after a change. The time tells apart two changes to which a restore has given one id. */
export const versionOf = (change: Pick<LoggedChange, 'id' | 'at'> | undefined): string =>
  `${change?.id ?? 0} ${change?.at ?? 0}`;

export const resultFact = (result: Result | null): Score | Absence | null =>
  isPlayed(result) ? result.score : (result?.absent ?? null);

const resultText = (result: Score | Absence): Phrase =>
  typeof result === 'string' ? phrase('tournament:score.walkover') : scoreText(result);

function entryText(pairing: string, result: Score | Absence | null, before: Score | Absence | null): Phrase {
  const was = before ? resultText(before) : '';
  if (!result) return phrase(`tournament:history.${was ? 'cleared' : 'clearedMeeting'}`, { pairing, was });
  const text = typeof result === 'string' ? phrase(`tournament:history.absent.${result}`) : scoreText(result);
  return phrase(`tournament:history.${was ? 'corrected' : 'result'}`, { pairing, result: text, was });
}

function happeningText(fact: HistoryFact, players: PlayersById): Phrase {
  const current = (list: Fact<typeof names>): string[] =>
    list.map(({ name, playerId }) => players.get(playerId ?? 0)?.name ?? name);
  const pairing = 'sides' in fact ? fact.sides.map((side) => current(side).join(' / ') || '?').join(' – ') : '';
  const someOf = (list: Fact<typeof names>): Phrase =>
    list.length > MOST_NAMES
      ? phrase('tournament:history.andOthers', {
          names: current(list.slice(0, 3)).join(', '),
          others: list.length - 3,
        })
      : listed(current(list));
  switch (fact.kind) {
    case 'marked': {
      const marks = (['present', 'paid'] as const).flatMap((mark) =>
        fact[mark] === undefined ? [] : phrase(`tournament:history.marks.${mark}.${fact[mark] ? 'yes' : 'no'}`),
      );
      return joined([someOf(fact.names), joined(marks, ', ')], ': ');
    }
    case 'released':
      return phrase('tournament:history.released', { stage: stageName(fact.stages, fact.index) });
    case 'import-updated': {
      const { results, fixtures, adjusted } = fact;
      const rows = phrase('tournament:history.import-updated', { results, fixtures });
      return adjusted ? joined([rows, phrase('tournament:history.import-adjusted', { adjusted })], ', ') : rows;
    }
    case 'filled-in':
      return joined(
        (['results', 'dates'] as const).flatMap((part) =>
          fact[part] > 0 ? phrase(`tournament:history.filled-in.${part}`, { number: fact[part] }) : [],
        ),
        '; ',
      );
    case 'worded':
      return { worded: fact.text };
    case 'setup':
      return joined(
        fact.changed.map((part) => phrase(`tournament:history.${part}`, { name: fact.name, date: fact.date })),
        '; ',
      );
    case 'result':
      return entryText(pairing, fact.result, fact.was);
    case 'tie-decided':
      return joined([phrase(`tournament:tiebreak.${fact.method}`), current(fact.names).join(', ')], ': ');
    case 'stage-redrawn':
      return phrase('tournament:history.stage-redrawn', {
        stage: stageName(fact.stages, fact.index),
        seed: fact.seed,
      });
    default: {
      const plain = Object.entries(fact).filter(([, value]) => typeof value !== 'object');
      const names = someOf('names' in fact ? fact.names : []);
      return phrase(`tournament:history.${fact.kind}`, { ...Object.fromEntries(plain), names, pairing });
    }
  }
}

const historyText = (fact: HistoryFact, players: PlayersById): Phrase =>
  (fact.undos ?? []).reduce(
    (change, undo) => phrase(`tournament:history.${undo}`, { change }),
    happeningText(fact, players),
  );

export interface HistoryEntry extends Omit<LoggedChange, 'fact' | 'undoes'> {
  readonly text: Phrase;
}

export const historyEntry = (
  { fact, undoes: _undoes, ...change }: LoggedChange,
  players: PlayersById,
): HistoryEntry => ({
  ...change,
  text: historyText(fact, players),
});
