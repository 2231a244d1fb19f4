import { z } from 'zod';
import { matchReportSchema } from '../match/report.ts';
import { matchSnapshotSchema } from '../match/snapshot.ts';
import { penalties } from './games/penalties.ts';
import { targets } from './games/targets.ts';
import { winnerStays } from './games/winner-stays.ts';
import {
  type PartyPersonId,
  type PartyRules,
  type PartyTurn,
  peopleIn,
  playedTurnSchema,
  type TurnPoints,
} from './turn.ts';

export const PARTY_GAMES = ['penalties', 'targets', 'winner-stays'] as const;
export type PartyGameName = (typeof PARTY_GAMES)[number];

export const PARTY_RULES: Readonly<Record<PartyGameName, PartyRules>> = {
  penalties,
  targets,
  'winner-stays': winnerStays,
};

/** A game begins with the fewest, and goes on for as long as two are left. */
export const PARTY_SIZE = { fewest: 3, left: 2, most: 12 } as const;

export const storySchema = matchReportSchema.pick({ goals: true, nearThings: true, seconds: true });

export const partyGameSchema = z.object({
  name: z.enum(PARTY_GAMES),
  seed: z.int(),
  turns: z.array(playedTurnSchema),
  /** What was recorded of the turn with the best moment so far. */
  best: z.object({ turn: playedTurnSchema, story: storySchema }).nullable(),
  /** The duel under way, at its last stoppage. */
  saved: z.object({ turn: playedTurnSchema.omit({ points: true }), snapshot: matchSnapshotSchema }).nullable(),
  /** Its podium has been shown, or it has been ended early. Nobody who joins can open it again. */
  isOver: z.boolean(),
});
export type PartyGame = z.output<typeof partyGameSchema>;

export const newGame = (name: PartyGameName, seed: number): PartyGame => ({
  name,
  seed,
  turns: [],
  best: null,
  saved: null,
  isOver: false,
});

type Present = readonly PartyPersonId[];

/** Null once the game is over. A duel that has begun is played out, whoever joins, unless one of its two leaves. */
export function nextTurn({ name, turns, saved, isOver }: PartyGame, present: Present): PartyTurn | null {
  if (isOver || present.length < PARTY_SIZE.left) return null;
  const goesOn = saved && peopleIn(saved.turn).every((id) => present.includes(id));
  return goesOn ? saved.turn : PARTY_RULES[name].next(turns, present);
}

/** Whether the same person goes on with a second kick, without being called again. */
export const isSameVisit = (turn: PartyTurn, next: PartyTurn | null): next is PartyTurn =>
  next !== null && next.home === turn.home && next.round === turn.round && next.step > turn.step;

/**
 * Who comes to the table after the people of this turn, with null for the podium. Until the turn has its points, that
 * can be more than one.
 */
export function whoIsNext(
  game: PartyGame,
  turn: PartyTurn,
  present: Present,
  points?: TurnPoints,
): (PartyPersonId | null)[] {
  const rules = PARTY_RULES[game.name];
  const candidates = (points ? [points] : rules.outcomes).flatMap((outcome) => {
    const turns = [...game.turns, { ...turn, points: outcome }];
    const next = rules.next(turns, present);
    if (!next) return [null];
    const starter = next[next.starter];
    return isSameVisit(turn, next) ? whoIsNext({ ...game, turns }, next, present) : [starter];
  });
  return [...new Set(candidates)];
}

export interface PartyPlace {
  readonly id: PartyPersonId;
  /** People who are level share it. */
  readonly place: number;
  readonly figures: readonly number[];
  readonly isKnockedOut: boolean;
}

const lead = (a: readonly number[], b: readonly number[]): number =>
  a.map((figure, at) => figure - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0;

/** Everyone who is here or has played, the best first. */
export function placesOf(game: PartyGame, present: Present): PartyPlace[] {
  const { turns } = game;
  const rules = PARTY_RULES[game.name];
  const out = rules.knockedOut?.(turns, present) ?? [];
  // A leg that is cut short has no winner.
  const next = nextTurn({ ...game, isOver: false }, present);
  const rows = [...new Set([...present, ...turns.flatMap(peopleIn)])].map((id) => ({
    id,
    figures: rules.figures(turns, id, next),
    isKnockedOut: out.includes(id),
  }));
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ figures }) => lead(figures, row.figures) > 0).length }))
    .sort((a, b) => a.place - b.place);
}
