import type { Language } from '../language.ts';
import type { Random } from '../random.ts';
import type { TextKey } from '../text/phrase.ts';
import { translate } from '../text/translate.ts';
import { type BySide, bySide, FOUL_KINDS, SIDES } from '../vocabulary.ts';
import type { Preset } from './competitions/presets.ts';
import type { Score, StoredFoul } from './competitions/score.ts';

/** The sample club. Nobody in it is real, and every name says so, in exports too. */

interface SamplePlayer {
  readonly name: string;
  /** Only a guest has one. */
  readonly club?: TextKey;
  readonly category?: TextKey;
}

/** Strongest first. */
export const SAMPLE_PLAYERS: readonly SamplePlayer[] = [
  { name: 'Greta' },
  { name: 'Jonas', category: 'sample:categories.veterans' },
  { name: 'Henrik', club: 'sample:clubs.north' },
  { name: 'Ayşe' },
  { name: 'Ben', category: 'sample:categories.juniors' },
  { name: 'Paula', club: 'sample:clubs.harbour', category: 'sample:categories.veterans' },
  { name: 'Łukasz' },
  { name: 'Ida', category: 'sample:categories.juniors' },
  { name: 'Carlo', category: 'sample:categories.veterans' },
  { name: 'Sven', club: 'sample:clubs.north', category: 'sample:categories.juniors' },
  { name: 'Mia' },
  { name: 'Jörg', category: 'sample:categories.veterans' },
  { name: 'Tomke', club: 'sample:clubs.harbour' },
  { name: 'Elif' },
  { name: 'Finn', category: 'sample:categories.juniors' },
  { name: 'Nora', category: 'sample:categories.juniors' },
];

export interface SampleEvent {
  readonly name: TextKey;
  readonly preset: Preset;
  /** How many members play. */
  readonly members: number;
  readonly hasGuests?: boolean;
  readonly doubles?: boolean;
  readonly daysAgo: number;
  /** For a league that is played on dates, and not at the tables of one day. */
  readonly everyWeeks?: number;
  /** How many matches are in, for one that is still under way. */
  readonly played?: number;
}

export const SAMPLE_EVENTS: readonly SampleEvent[] = [
  { name: 'sample:events.opening', preset: 'club-night', members: 12, daysAgo: 42 },
  { name: 'sample:events.cup', preset: 'cup', members: 11, daysAgo: 28 },
  { name: 'sample:events.open', preset: 'open', members: 8, hasGuests: true, daysAgo: 14 },
  { name: 'sample:events.night', preset: 'club-night', members: 12, daysAgo: 0, played: 16 },
  // Four rounds of three matches are past, and the last of these matches is postponed.
  { name: 'sample:events.league', preset: 'league', members: 6, daysAgo: 45, everyWeeks: 2, played: 11 },
  { name: 'sample:events.doubles', preset: 'cup', members: 12, doubles: true, daysAgo: 7 },
];

export const sampleName = (name: string, language: Language): string => translate(language, 'sample:marked', { name });

export const sampleText = (key: TextKey, language: Language): string => sampleName(translate(language, key), language);

const CHANCES = 10;

/** A likely result between two strengths from 0 to 1, at about six goals a match. */
export function sampleResult(
  strengths: BySide<number>,
  needsWinner: boolean,
  random: Random,
): Score & { fouls: StoredFoul[] } {
  const goals = bySide(
    (side) => Array.from({ length: CHANCES }).filter(() => random.next() < 0.18 + 0.24 * strengths[side]).length,
  );
  const fouls = SIDES.flatMap((side) =>
    random
      .shuffled(FOUL_KINDS)
      .slice(0, random.integer(0, 1))
      .map((kind) => ({ side, kind })),
  );
  if (!needsWinner || goals.home !== goals.away) return { goals, decider: 'regular-time', shootOut: null, fouls };
  return { goals: { ...goals, home: goals.home + 1 }, decider: 'extra-time', shootOut: null, fouls };
}
