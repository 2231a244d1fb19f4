import type { Random } from '../../core/random.ts';

export interface KnownMatch {
  readonly round: number;
  readonly date: Date;
  readonly home: string;
  readonly away: string;
  /** Null for a fixture that is still to be played. */
  readonly goals: readonly [number, number] | null;
  readonly manner: 'regular' | 'extra-time' | 'walkover' | 'shoot-out';
  readonly shootOut?: readonly [number, number];
}

/** Invented names, with one list for each way in which clubs write them. */
const NAMES = [
  'Ilka|Tobi|Merle|Nuri|Olli|Jörg|Änne|Søren|René|Zoë|Žiga|Max',
  'Ilka Brandt|Tobi Kern|Merle Voss|Nuri Aydin|Hans-Peter Weiß|Jan de Wit|Eva von Arx|José Muñoz|Pat O’Neil|Kim Sieger',
  'Brandt, Ilka|Kern, Tobi|Voss, Merle|Aydin, Nuri|Müller, Jörg|Weiß, Änne|Roth, Anna|Ott, Ben',
  'Anna K.|Anna M.|Ben|Ben 2|Carla|Dr. Deniz|Eda (Gast)|Finn jr.',
  '1. FC Nord|TKC Süd|TKC Süd II|Kickers 04|1860 West|SG Ost/Mitte|Blau-Weiß 90|1. TKC Hafen',
  'Дмитрий|Łukasz|Νίκος|Şahin|Dvořák|Ольга|李明|Nguyễn',
].map((list) => list.split('|'));

export const pick = <Item>(random: Random, items: readonly [Item, ...Item[]] | readonly Item[]): Item =>
  items[random.integer(0, items.length - 1)] as Item;

export const chance = (random: Random, share: number): boolean => random.next() < share;

function resultOf(random: Random, isPlain: boolean): Pick<KnownMatch, 'goals' | 'manner' | 'shootOut'> {
  const most = pick(random, [4, 6, 6, 12]);
  const goals = [random.integer(0, most), random.integer(0, most)] as const;
  if (isPlain || chance(random, 0.85)) return { goals, manner: 'regular' };
  if (goals[0] === goals[1])
    return {
      goals,
      manner: 'shoot-out',
      shootOut: pick(random, [
        [4, 3],
        [2, 4],
      ] as const),
    };
  return chance(random, 0.5)
    ? { goals, manner: 'extra-time' }
    : {
        goals: pick(random, [
          [3, 0],
          [0, 3],
          [5, 0],
        ] as const),
        manner: 'walkover',
      };
}

/** A league of three to eight, in one leg or two, perhaps not finished. Everyone has played at least once. */
export function knownMatches(random: Random): KnownMatch[] {
  const players = random.shuffled(pick(random, NAMES)).slice(0, random.integer(3, 8));
  const [legs, isPlain, isFinished] = [pick(random, [1, 1, 2]), chance(random, 0.6), chance(random, 0.7)];
  const start = Date.UTC(2026, random.integer(0, 11), random.integer(1, 28));
  const pairs = players.flatMap((one, at) =>
    players
      .slice(at + 1)
      .map((other, gap) => ({ round: ((2 * at + gap) % players.length) + 1, sides: random.shuffled([one, other]) })),
  );
  const listed = Array.from({ length: legs }, (_, leg) =>
    pairs.map(({ round, sides }) => ({
      round: round + leg * players.length,
      sides: leg === 0 ? sides : sides.toReversed(),
    })),
  );
  return listed
    .flat()
    .sort((a, b) => a.round - b.round)
    .map(({ round, sides: [home = '', away = ''] }) => ({
      round,
      date: new Date(start + round * 7 * 86_400_000),
      home,
      away,
      ...(!isFinished && round === legs * players.length
        ? { goals: null, manner: 'regular' as const }
        : resultOf(random, isPlain)),
    }));
}

/** Each player's played, won, drawn and lost matches and goals, worked out without the app. */
export function knownTable(matches: readonly KnownMatch[]): string[] {
  const names = new Set(matches.flatMap(({ home, away }) => [home, away]));
  return [...names]
    .map((name) => {
      const own = matches.flatMap(({ home, away, goals, shootOut }) => {
        const [mine, theirs] = home === name ? ([0, 1] as const) : ([1, 0] as const);
        const deciding = shootOut ?? goals;
        return goals && deciding && (home === name || away === name)
          ? { scored: goals[mine], conceded: goals[theirs], sign: Math.sign(deciding[mine] - deciding[theirs]) }
          : [];
      });
      const outcomes = [1, 0, -1].map((wanted) => own.filter(({ sign }) => sign === wanted).length);
      const goals = (['scored', 'conceded'] as const).map((kind) => own.reduce((sum, match) => sum + match[kind], 0));
      return [name, own.length, ...outcomes, ...goals].join(' ');
    })
    .sort();
}
