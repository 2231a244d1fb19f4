import { rejects } from 'node:assert/strict';
import { LIMITS } from '../core/club/competitions/limits.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { numberedNames, saveMs, saveOnTables } from './competitions.ts';
import { atMost, elapsedMs, type Measurement, median } from './measurement.ts';
import { oversizedFiles } from './oversized/refusals.ts';

const refusalMs = (work: () => Promise<unknown>): Promise<number> => elapsedMs(() => rejects(work));

async function largestNight(call: ScriptCaller): Promise<Measurement> {
  const hall = { tables: Array(LIMITS.tables).fill('real') };
  const { id } = await call('competitions.create', {
    name: 'Night',
    preset: 'club-night',
    entrants: numberedNames(LIMITS.entrants),
    hall,
  });
  const times = await saveOnTables(call, id, 21);
  return atMost('Saving a result in a night of 2,048 on 512 tables, ms', median(times), 100);
}

async function lateEntries(call: ScriptCaller): Promise<Measurement[]> {
  const league = (name: string, size: number): Promise<{ id: number }> =>
    call('competitions.create', { name, entrants: numberedNames(size) });
  const { id } = await league('League', 200);
  const late = await elapsedMs(() => call('entrants.add', { id, entrants: numberedNames(200, 'Late') }));
  const drawn = await elapsedMs(() => league('Drawn at once', 347));
  return [
    atMost(
      '200 late entries into a league of 200, over drawing as many fixtures at once',
      late / drawn,
      3,
      `${late.toFixed(0)} ms`,
    ),
    atMost(
      'Refusing 1,600 more, ms',
      await refusalMs(() => call('entrants.add', { id, entrants: numberedNames(1_600, 'Later') })),
      1_000,
    ),
  ];
}

async function playOff(call: ScriptCaller): Promise<Measurement> {
  const { id } = await call('competitions.create', {
    name: 'Level',
    entrants: numberedNames(700),
    stages: [{ kind: 'swiss', rounds: 1 }],
  });
  for (const fixture of (await call('competitions.fixtures', { id })).rounds[0]?.fixtures ?? [])
    await saveMs(call, fixture.id, { home: 0, away: 0 });
  const entrantIds = (await call('competitions.get', { id })).ties[0]?.entrants.map((entrant) => entrant.id) ?? [];
  return atMost(
    `Refusing a play-off among ${entrantIds.length}, ms`,
    await refusalMs(() => call('ties.decide', { id, stage: 0, entrantIds, method: 'play-off' })),
    1_000,
  );
}

export const measure = async (): Promise<Measurement[]> => [
  ...(await withScratchClub(async (call) => [
    await largestNight(call),
    ...(await lateEntries(call)),
    await playOff(call),
  ])),
  ...(await oversizedFiles()),
];
