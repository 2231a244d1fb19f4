import { LIMITS } from './limits.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';
import type { Feed, PlayedPlaces, Stage } from './stage.ts';

/** Other ways to play an open. The form offers them once that is chosen. */
export const OTHER_OPENS = ['swiss-play-off', 'repeated-groups'] as const;

export const PRESETS = [
  'club-night',
  'league',
  'cup',
  'open',
  ...OTHER_OPENS,
  'double-knockout',
  'teams',
  'open-evening',
] as const;
export type Preset = (typeof PRESETS)[number];

export interface PresetFormat {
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

/** The best two of each group go on, filled up with the best thirds where those suffice for a full bracket. */
export function groupsAndKnockout(groups: number): Stage[] {
  const spare = 2 ** Math.ceil(Math.log2(2 * groups)) - 2 * groups;
  return [roundRobin(groups, 1), knockout('third', best(2, spare < groups ? spare : 0))];
}

export const leagueAndKnockout = (entrants: number): Stage[] => [
  roundRobin(1, 1),
  knockout('third', best(entrants <= 5 ? 2 : 4)),
];

export function swissAndKnockout(entrants: number, rounds: number): Stage[] {
  const cut = [32, 24, 16, 8, 4].find((size) => 2 * size <= entrants) ?? 2;
  return [{ kind: 'swiss', rounds, draw: 'seeded' }, knockout('third', best(cut))];
}

/** Groups of about six, so that an evening gives everyone five matches. */
function clubNight(entrants: number): Stage[] {
  if (entrants <= 3) return [roundRobin(1, 2)];
  if (entrants <= 7) return leagueAndKnockout(entrants);
  return groupsAndKnockout(Math.min(LIMITS.groups, Math.max(2, Math.round(entrants / 6))));
}

const swissRounds = (entrants: number, most: number): number =>
  Math.min(Math.ceil(Math.log2(entrants)) + 4, Math.floor(entrants / 2), most);

function open(entrants: number): Stage[] {
  if (entrants < 4) return [roundRobin(1, 1)];
  const sideEvent = entrants >= 8 ? [knockout('winner', { take: 'rest', from: 0 })] : [];
  return [...swissAndKnockout(entrants, swissRounds(entrants, 14)), ...sideEvent];
}

/** The best third of a play-off of 24, 12 or 6 have a bye. */
function swissAndPlayOff(entrants: number): Stage[] {
  const cut = [24, 12, 6, 4].find((size) => 2 * size <= entrants) ?? 2;
  const bestOf = { earlier: 3, lastSixteen: 3, quarterFinal: 3, semiFinal: 3, final: 3 } as const;
  return [
    entrants < 4 ? roundRobin(1, 1) : { kind: 'swiss', rounds: swissRounds(entrants, 10), draw: 'seeded' },
    { kind: 'knockout', places: 'third', draw: 'seeded', feed: best(cut), bestOf, reseed: true },
  ];
}

/** Groups of five or six, or of seven where the field does not divide so, until one group is left. */
function groupsDownToOne(entrants: number, goingOn: number, index = 0): Stage[] {
  const groups = Math.max(1, Math.min(LIMITS.groups, Math.ceil(entrants / 6), Math.floor(entrants / 5)));
  const stage = { ...roundRobin(groups, 1), ...(index > 0 && { feed: { ...best(goingOn), from: index - 1 } }) };
  return [stage, ...(groups > 1 ? groupsDownToOne(groups * goingOn, goingOn, index + 1) : [])];
}

/** Four of each group go on, or three where four would take more stages than a competition can have. */
function repeatedGroups(entrants: number): Stage[] {
  const stages = groupsDownToOne(entrants, 4);
  return stages.length <= LIMITS.stages ? stages : groupsDownToOne(entrants, 3);
}

const SWISS_RULES: Rules = { ...DEFAULT_RULES, tiebreaks: ['buchholz', ...DEFAULT_RULES.tiebreaks] };

const FORMATS: Readonly<Record<Preset, (entrants: number) => PresetFormat>> = {
  'club-night': (entrants) => ({ stages: clubNight(entrants), rules: DEFAULT_RULES }),
  league: (entrants) => ({ stages: [roundRobin(1, entrants <= 20 ? 2 : 1)], rules: DEFAULT_RULES }),
  cup: () => ({ stages: [knockout('third')], rules: DEFAULT_RULES }),
  open: (entrants) => ({ stages: open(entrants), rules: SWISS_RULES }),
  'swiss-play-off': (entrants) => ({ stages: swissAndPlayOff(entrants), rules: SWISS_RULES }),
  'repeated-groups': (entrants) => ({ stages: repeatedGroups(entrants), rules: DEFAULT_RULES }),
  'double-knockout': () => ({
    stages: [{ kind: 'double-knockout', secondFinal: true, draw: 'seeded' }],
    rules: DEFAULT_RULES,
  }),
  'open-evening': () => ({ stages: [{ kind: 'open-evening', partners: false, draw: 'seeded' }], rules: DEFAULT_RULES }),
  teams: () => ({ stages: [roundRobin(1, 1)], rules: { ...DEFAULT_RULES, plusMinus: true } }),
};

/** The stages and rules that suit this many players or teams. */
export const presetFormat = (preset: Preset, entrants: number): PresetFormat => FORMATS[preset](Math.max(2, entrants));
