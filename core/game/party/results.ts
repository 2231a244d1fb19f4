import type { MatchReport } from '../match/report.ts';
import { hasReplay, type ReplayedMoment } from '../show/moment.ts';
import { momentsOf } from '../show/moments.ts';
import { type PartyGame, storySchema } from './game.ts';
import type { PlayedTurn } from './turn.ts';

type Recorded = NonNullable<PartyGame['best']>;

/** A turn's weightiest moment that is a person's own. */
export const bestMomentOf = ({ turn, story }: Recorded): ReplayedMoment | undefined =>
  // A turn is too short for a goal to be a late one, and every goal is its first.
  momentsOf({ ...story, seconds: Infinity })
    .filter(hasReplay)
    .filter(({ side }) => turn[side] !== null)
    .map((moment) => ({ ...moment, reasons: moment.reasons.filter((reason) => reason !== 'opener') }))
    .toSorted((a, b) => b.weight - a.weight)[0];

const weightOf = (recorded: Recorded | null): number => (recorded && bestMomentOf(recorded)?.weight) ?? 0;

/** Counts the turn of that number. One that has been counted already changes nothing. */
export const withTurn = (game: PartyGame, number: number, turn: PlayedTurn): PartyGame =>
  number === game.turns.length ? { ...game, turns: [...game.turns, turn], saved: null } : game;

/** Keeps a turn's moment if it is the best so far. Of two that weigh the same, the later one had more at stake. */
export function withMoments(game: PartyGame, number: number, report: MatchReport): PartyGame {
  const turn = game.turns[number];
  if (!turn) return game;
  const recorded = { turn, story: storySchema.parse(report) };
  const weight = weightOf(recorded);
  return weight > 0 && weight >= weightOf(game.best) ? { ...game, best: recorded } : game;
}
