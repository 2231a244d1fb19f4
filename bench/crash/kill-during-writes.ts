import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import Database from 'better-sqlite3';
import type { FieldsOf } from '../../core/club/competitions/changes/command.ts';
import type { FixtureView } from '../../core/club/competitions/views/types.ts';
import { createRandom } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { FOUL_KINDS } from '../../core/vocabulary.ts';
import { type HostProcess, startHostProcess } from '../../scripts/app/host-process.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { numberedNames } from '../competitions.ts';

export interface KillReport {
  confirmed: number;
  /** Kills that left at least one write unanswered. */
  killsInMidWrite: number;
  lost: number;
  halfWritten: number;
  failedChecks: number;
}

const PLAYERS = 30;
const WRITERS = 3;
const LONGEST_LIFE_MS = 60;
/** A new league is started when fewer fixtures than this are open. */
const FEWEST_OPEN_FIXTURES = 200;

/** The result follows from the fixture's id, so every stored result can be checked, whether it was confirmed or not. */
const resultFor = (fixtureId: number): FieldsOf<'results.enter'> => ({
  fixtureId,
  goals: { home: fixtureId % 7, away: fixtureId % 5 },
  fouls: FOUL_KINDS.map((kind) => ({ side: 'home', kind })),
});

export async function newLeague(call: ScriptCaller, number: number): Promise<number> {
  const league = await call('competitions.create', { name: `League ${number}`, entrants: numberedNames(PLAYERS) });
  return league.id;
}

export async function fixturesOf(call: ScriptCaller, id: number, only: 'open' | 'settled'): Promise<FixtureView[]> {
  const { rounds } = await call('competitions.fixtures', { id, only, limit: PLAYERS ** 2 });
  return rounds.flatMap(({ fixtures }) => fixtures);
}

/** Writes without a pause, and kills the host `lifeMs` after its first answer. Resolves to whether a write was unanswered. */
async function writeUntilKilled(
  host: HostProcess,
  open: number[],
  lifeMs: number,
  confirmed: Set<number>,
): Promise<boolean> {
  const firstAnswer = Promise.withResolvers<void>();
  let unanswered = 0;
  const write = async (): Promise<void> => {
    for (let fixtureId = open.shift(); fixtureId !== undefined; fixtureId = open.shift()) {
      unanswered++;
      await host.call('results.enter', resultFor(fixtureId));
      unanswered--;
      confirmed.add(fixtureId);
      firstAnswer.resolve();
    }
  };
  const writers = Array.from({ length: WRITERS }, write);
  const ends = Promise.allSettled(writers);
  await Promise.race([firstAnswer.promise, ...writers]);
  await sleep(lifeMs);
  await host.stop('SIGKILL');
  for (const end of await ends) if (end.status === 'rejected' && end.reason instanceof Refusal) throw end.reason;
  return unanswered > 0;
}

/** Checks the restarted host's results, and the rows in its database, against the results that it had confirmed. */
async function audit(
  call: ScriptCaller,
  folder: string,
  leagueId: number,
  confirmed: Set<number>,
  report: KillReport,
): Promise<void> {
  const settled = await fixturesOf(call, leagueId, 'settled');
  const stored = new Set(settled.map(({ id }) => id));
  report.lost += [...confirmed].filter((id) => !stored.has(id)).length;
  report.halfWritten += settled.filter(
    ({ id, score, fouls }) => !isDeepStrictEqual(score?.goals, resultFor(id).goals) || fouls.home !== FOUL_KINDS.length,
  ).length;

  const db = new Database(join(folder, 'club.sqlite'), { readonly: true });
  const rows = db
    .prepare<[number], number>('SELECT count(*) FROM matches WHERE competition_id = ?')
    .pluck()
    .get(leagueId);
  report.halfWritten += Math.abs((rows ?? 0) - settled.length);
  const isSound =
    db.pragma('integrity_check', { simple: true }) === 'ok' &&
    db.prepare('PRAGMA foreign_key_check').get() === undefined;
  report.failedChecks += Number(!isSound);
  db.close();
}

/** Kills a real host process again and again while results pour in, and audits the club after each kill. */
export const killDuringWrites = (kills: number, seed: number): Promise<KillReport> =>
  withScratchFolder(async (folder) => {
    const random = createRandom(seed);
    const report = { confirmed: 0, killsInMidWrite: 0, lost: 0, halfWritten: 0, failedChecks: 0 };
    let host = await startHostProcess({ folder });
    try {
      let league = { id: await newLeague(host.call, 0), confirmed: new Set<number>() };
      for (let kill = 1; kill <= kills; kill++) {
        const open = (await fixturesOf(host.call, league.id, 'open')).map(({ id }) => id);
        const before = league.confirmed.size;
        report.killsInMidWrite += Number(
          await writeUntilKilled(host, open, random.between(0, LONGEST_LIFE_MS), league.confirmed),
        );
        report.confirmed += league.confirmed.size - before;
        host = await startHostProcess({ folder });
        await audit(host.call, folder, league.id, league.confirmed, report);
        if (open.length < FEWEST_OPEN_FIXTURES) league = { id: await newLeague(host.call, kill), confirmed: new Set() };
      }
      return report;
    } finally {
      await host.stop();
    }
  });
