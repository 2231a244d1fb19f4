import { type Refusal, refusal } from '../../refusal.ts';

/** The most that a competition takes. The manual lists the same. */
export const LIMITS = {
  entrants: 2048,
  squad: 100,
  evening: 128,
  stages: 12,
  groups: 256,
  legs: 8,
  rounds: 40,
  tables: 512,
  matches: 200_000,
  playOff: 64,
  feeds: 4,
  breaks: 12,
  days: 14,
  inEvent: 12,
  announcement: 200,
  breakMinutes: 720,
  fee: 10_000,
  adjustedPoints: 999,
  adjustments: 20,
  reason: 200,
  weeksApart: 52,
  divisions: 32,
  fouls: 1000,
  handedOver: 10_000,
} as const;

/** A change calls this before it adds fixtures, with the number of matches that there would be. */
export function checkMatches(matches: number): void {
  if (matches > LIMITS.matches) throw refusal('too-many-matches', { matches, most: LIMITS.matches });
}

export function checkPlayOff(matches: number, entrants: number): void {
  if (entrants > LIMITS.playOff) throw refusal('too-many-matches/play-off', { entrants, most: LIMITS.playOff });
  checkMatches(matches + (entrants * (entrants - 1)) / 2);
}

const WORDED_FIELDS = [
  'entrants',
  'stages',
  'groups',
  'legs',
  'rounds',
  'tables',
  'points',
  'walkoverGoals',
  'matchMinutes',
  'halfSeconds',
  'fouls',
  'places',
  'fee',
  'breaks',
  'moreFeeds',
] as const;

/** The sentence for a number or a list in a call's input that is past its schema's limit. */
export function pastLimit(path: readonly PropertyKey[], most: number): Refusal {
  const field = WORDED_FIELDS.find((name) => name === path.findLast((step) => typeof step === 'string'));
  return refusal(`invalid-input/${field ?? 'too-big'}`, { field: path.join('.'), most });
}
