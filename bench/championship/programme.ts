import type { InputOf } from '../../core/api/contract.ts';
import type { Random } from '../../core/random.ts';
import { momentIn } from '../../core/time-zone.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { numberedNames } from '../competitions.ts';

export const ZONE = 'Europe/Berlin';
export const TABLES = 64;
const ENTRANTS = 256;
const LUNCH = { at: '13:00', minutes: 45 };
const SATURDAY = { date: '2030-05-11', start: '09:00', end: '20:00', breaks: [LUNCH] };
const SUNDAY = { date: '2030-05-12', start: '09:30', end: '22:00', breaks: [LUNCH] };
/** The main competition's later Swiss rounds are on Sunday. */
const FIRST_ROUND_ON_SUNDAY = 9;

export const DAYS = [SATURDAY, SUNDAY].map(({ date, start, end }) => {
  const lunch = momentIn(ZONE, date, LUNCH.at);
  return {
    date,
    start: momentIn(ZONE, date, start),
    end: momentIn(ZONE, date, end),
    lunch: { from: lunch, to: lunch + LUNCH.minutes * 60_000 },
  };
});

/** One competition as the organiser has planned it. */
export interface Planned {
  readonly id: number;
  readonly people: readonly number[];
  readonly reserved: readonly number[];
  /** The day for which a round is planned. */
  dayOf(stage: number, round: number): string;
}

/**
 * A main competition of Swiss rounds and a best-of-three play-off, with juniors and women on Saturday and veterans on
 * Sunday. All of those play in the main competition too, but for a few juniors.
 */
export async function setUp(call: ScriptCaller, random: Random, reserves: boolean): Promise<Planned[]> {
  await call('club.update', { timeZone: ZONE });
  const people = numberedNames(ENTRANTS + 8).map((name) => ({ name, club: `Club ${random.integer(1, 30)}` }));
  const everyone = (await call('players.ensure', { people })).map(({ id }) => id);
  const [field, onlyJuniors] = [everyone.slice(0, ENTRANTS), everyone.slice(ENTRANTS)];
  const create = async (request: InputOf<'competitions.create'>): Promise<number> =>
    (await call('competitions.create', { seed: random.integer(1, 9999), ...request })).id;

  const { date, ...hours } = SATURDAY;
  const tables = Array(TABLES).fill('real');
  const schedule = { ...hours, otherDays: [SUNDAY] };
  const id = await create({
    name: 'Championship',
    date,
    entrants: field,
    preset: 'swiss-play-off',
    hall: { tables },
    schedule,
  });
  await call('calendar.dateRounds', { id, rounds: [FIRST_ROUND_ON_SUNDAY, 10], first: SUNDAY, roundsADay: 10 });
  const dayOf = (stage: number, round: number): string =>
    (stage > 0 || round >= FIRST_ROUND_ON_SUNDAY ? SUNDAY : SATURDAY).date;
  const planned: Planned[] = [{ id, people: field, reserved: [], dayOf }];

  const pool = random.shuffled(field);
  const sides = [
    {
      name: 'Juniors',
      preset: 'club-night',
      day: SATURDAY,
      entrants: [...pool.splice(0, random.integer(16, 28)), ...onlyJuniors],
    },
    { name: 'Women', preset: 'open', day: SATURDAY, entrants: pool.splice(0, random.integer(12, 20)) },
    { name: 'Veterans', preset: 'repeated-groups', day: SUNDAY, entrants: pool.splice(0, random.integer(20, 30)) },
  ] as const;
  for (const { day, entrants, ...side } of sides) {
    const reserved = reserves && side.name === 'Juniors' ? { from: TABLES - 3, to: TABLES } : undefined;
    planned.push({
      id: await create({ ...side, entrants: [...entrants], date: day.date, partOf: id, hall: { reserved } }),
      people: entrants,
      reserved: reserved ? [0, 1, 2, 3].map((at) => reserved.from + at) : [],
      dayOf: () => day.date,
    });
  }
  return planned;
}
