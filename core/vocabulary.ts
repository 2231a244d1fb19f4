/** The words that the table, the competitions and the store all share. */

export const SIDES = ['home', 'away'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

export const otherSide = (side: Side): Side => (side === 'home' ? 'away' : 'home');

export const bySide = <T>(make: (side: Side) => T): BySide<T> => ({ home: make('home'), away: make('away') });

/** Null while the two are level. */
export function leaderOf({ home, away }: BySide<number>): Side | null {
  if (home === away) return null;
  return home > away ? 'home' : 'away';
}

export const FOUL_KINDS = [
  'wrong-colour',
  'push',
  'hand',
  'wall-too-near',
  'wall-not-allowed',
  'kicker-in-area',
  'short-kick-off',
  'short-goal-kick',
  'keeper-early',
  'delay',
] as const;
export type FoulKind = (typeof FOUL_KINDS)[number];

/** `none` is a foul that is only counted: the goal stands, a graver foul is punished, or a shoot-out kick is lost. */
export const SANCTIONS = ['free-kick', 'penalty', 'retake', 'none'] as const;
export type Sanction = (typeof SANCTIONS)[number];

/** How a match came to its result. */
export const DECIDERS = ['regular-time', 'extra-time', 'golden-goal', 'shoot-out'] as const;
export type Decider = (typeof DECIDERS)[number];

/** Computer opponents, weakest first. */
export const LEVELS = [
  'windup',
  'rusty',
  'cannon',
  'beginner',
  'padlock',
  'catapult',
  'club',
  'corkscrew',
  'league',
  'clockwork',
  'champion',
  'mainframe',
] as const;
export type Level = (typeof LEVELS)[number];

/** The four among them who have no style of their own. */
export const PLAIN_LEVELS = ['beginner', 'club', 'league', 'champion'] as const satisfies readonly Level[];
