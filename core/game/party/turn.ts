import { z } from 'zod';
import { SIDES } from '../../vocabulary.ts';
import { bySideSchema } from '../rules/terms.ts';

/** Someone's number within one party. It has nothing to do with the club's players. */
export const personIdSchema = z.int().min(1);
export type PartyPersonId = z.output<typeof personIdSchema>;

const count = z.int().min(0);

const turnSchema = z.object({
  home: personIdSchema,
  /** Null where one person kicks alone. */
  away: personIdSchema.nullable(),
  /** The leg, the station or the duel, from 0. */
  round: count,
  /** The kick within that leg or at that station, from 0. */
  step: count,
  /** Who has the first kick. */
  starter: z.enum(SIDES),
});
/** One kick by one person, or one duel. */
export type PartyTurn = z.output<typeof turnSchema>;

export const playedTurnSchema = turnSchema.extend({ points: bySideSchema(count) });
export type PlayedTurn = z.output<typeof playedTurnSchema>;
export type TurnPoints = PlayedTurn['points'];

export const kickBy = (home: PartyPersonId, round: number, step: number): PartyTurn => ({
  home,
  away: null,
  round,
  step,
  starter: 'home',
});

export const peopleIn = ({ home, away }: PartyTurn): PartyPersonId[] => (away === null ? [home] : [home, away]);

/** All the points that someone has made. */
export const pointsOf = (turns: readonly PlayedTurn[], id: PartyPersonId): number =>
  turns.reduce((sum, turn) => SIDES.reduce((more, side) => more + (turn[side] === id ? turn.points[side] : 0), sum), 0);

/** A party game's rules. Everything follows from the turns played and from who is here, so people can come and go. */
export interface PartyRules {
  /** Null once the game is over. `present` has at least two people, in their order of play. */
  next(turns: readonly PlayedTurn[], present: readonly PartyPersonId[]): PartyTurn | null;
  /** What someone is ranked by. A later figure counts only between people who are level on the earlier ones. */
  figures(turns: readonly PlayedTurn[], id: PartyPersonId, next: PartyTurn | null): readonly number[];
  /** The number of legs, stations or duels. */
  rounds(turns: readonly PlayedTurn[], present: readonly PartyPersonId[]): number;
  /** The ways in which a turn can end, as far as they change who is next. */
  readonly outcomes: readonly TurnPoints[];
  /** Those who have to sit out the rest of this round. */
  knockedOut?(turns: readonly PlayedTurn[], present: readonly PartyPersonId[]): PartyPersonId[];
}
