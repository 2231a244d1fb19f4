import type { Feed, PlayedPlaces, Stage } from './format.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

export const PRESETS = ['club-night', 'league', 'cup', 'open', 'double-knockout', 'teams'] as const;
export type Preset = (typeof PRESETS)[number];

export interface Format {
  readonly stages: Stage[];
  readonly rules: Rules;
}

const roundRobin = (groups: number, legs: number): Stage => ({ kind: 'round-robin', groups, legs, draw: 'seeded' });

const knockout = (places: PlayedPlaces, feed?: Feed): Stage => ({
  kind: 'knockout',
  places,
  draw: 'seeded',
  ...(feed && { feed }),
});

const best = (perGroup: number, bestNext = 0): Feed => ({ take: 'best', from: 0, perGroup, bestNext });

/** Groups of about six, so that an evening gives everyone five matches. */
function clubNight(entrants: number): Stage[] {
  if (entrants <= 3) return [roundRobin(1, 2)];
  if (entrants <= 7) return [roundRobin(1, 1), knockout('third', best(entrants <= 5 ? 2 : 4))];
  const groups = Math.min(256, Math.max(2, Math.round(entrants / 6)));
  const spare = 2 ** Math.ceil(Math.log2(2 * groups)) - 2 * groups;
  return [roundRobin(groups, 1), knockout('third', best(2, spare < groups ? spare : 0))];
}

function open(entrants: number): Stage[] {
  if (entrants < 4) return [roundRobin(1, 1)];
  const rounds = Math.min(Math.ceil(Math.log2(entrants)) + 4, Math.floor(entrants / 2), 14);
  const swiss: Stage = { kind: 'swiss', rounds, draw: 'seeded' };
  const cut = [32, 24, 16, 8, 4].find((size) => 2 * size <= entrants) ?? 2;
  const sideEvent = entrants >= 8 ? [knockout('winner', { take: 'rest', from: 0 })] : [];
  return [swiss, knockout('third', best(cut)), ...sideEvent];
}

const FORMATS: Readonly<Record<Preset, (entrants: number) => Format>> = {
  'club-night': (entrants) => ({ stages: clubNight(entrants), rules: DEFAULT_RULES }),
  league: (entrants) => ({ stages: [roundRobin(1, entrants <= 20 ? 2 : 1)], rules: DEFAULT_RULES }),
  cup: () => ({ stages: [knockout('third')], rules: DEFAULT_RULES }),
  open: (entrants) => ({
    stages: open(entrants),
    rules: { ...DEFAULT_RULES, tiebreaks: ['buchholz', ...DEFAULT_RULES.tiebreaks] },
  }),
  'double-knockout': () => ({
    stages: [{ kind: 'double-knockout', secondFinal: true, draw: 'seeded' }],
    rules: DEFAULT_RULES,
  }),
  teams: () => ({ stages: [roundRobin(1, 1)], rules: { ...DEFAULT_RULES, plusMinus: true } }),
};

/** The stages and rules that suit this many players or teams. */
export const presetFormat = (preset: Preset, entrants: number): Format => FORMATS[preset](Math.max(2, entrants));
