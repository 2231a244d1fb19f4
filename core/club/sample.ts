import type { Language } from '../language.ts';
import type { Random } from '../random.ts';
import { type TextKey, translate } from '../text/translate.ts';
import type { Preset } from '../tournament/presets.ts';
import type { Score, StoredFoul } from '../tournament/score.ts';
import { type BySide, bySide, FOUL_KINDS, SIDES } from '../vocabulary.ts';

/** The sample club. Nobody in it is real, and every name says so, in exports too. */

/** Strongest first. */
export const SAMPLE_PLAYERS = [
  'Greta',
  'Jonas',
  'Ayşe',
  'Ben',
  'Łukasz',
  'Ida',
  'Carlo',
  'Mia',
  'Jörg',
  'Elif',
  'Finn',
  'Nora',
];

interface SampleEvent {
  readonly name: TextKey;
  readonly preset: Preset;
  readonly entrants: number;
  readonly daysAgo: number;
  /** How many matches are in, for one that is still under way. */
  readonly played?: number;
}

export const SAMPLE_EVENTS: readonly SampleEvent[] = [
  { name: 'home:sampleNames.opening', preset: 'club-night', entrants: 12, daysAgo: 42 },
  { name: 'home:sampleNames.cup', preset: 'cup', entrants: 11, daysAgo: 28 },
  { name: 'home:sampleNames.open', preset: 'open', entrants: 10, daysAgo: 14 },
  { name: 'home:sampleNames.night', preset: 'club-night', entrants: 12, daysAgo: 0, played: 18 },
];

export const sampleName = (name: string, language: Language): string =>
  translate(language, 'home:sampleNames.marked', { name });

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
