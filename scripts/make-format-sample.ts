/** Lets the app itself make a club of the current format, and records what it shows, for later releases to open. */

import { existsSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { CallName, InputOf } from '../core/api/contract.ts';
import { createMatch } from '../core/game/match/match.ts';
import { simulateMatch } from '../core/game/opponent/simulate.ts';
import { DRILLS } from '../core/game/practice/record.ts';
import { puzzleOfDay } from '../core/game/puzzles/look-up.ts';
import { handicapsAt } from '../core/game/rules/handicap-slider.ts';
import { createWorld, loadPhysics } from '../core/game/table/world.ts';
import { isPhraseObject } from '../core/text/phrase.ts';
import { bySide } from '../core/vocabulary.ts';
import { MIGRATIONS } from '../db/migrations/migrate.ts';
import { appPath } from '../electron/paths.ts';
import { withScratchClub } from './app/scratch-club.ts';
import type { ScriptCaller } from './app/script-caller.ts';

type Question = { [Name in CallName]: readonly [Name, InputOf<Name>] }[CallName];

const SAVED_KEY = 'unfinished-match';
const LEARNER = 1;
const PUZZLE_DAY = '2027-01-01';
const RESULTS = 'Round,Home,Away,Score\n1,Łukasz (sample),Дмитрий (sample),3:2\n2,Дмитрий (sample),Łukasz (sample),\n';

async function playOnScreen(call: ScriptCaller): Promise<number> {
  const levels = { home: 'league', away: 'beginner' } as const;
  const home = await call('players.add', { name: 'Computer A (sample)', computer: levels.home });
  const away = await call('players.add', { name: 'Computer B (sample)', computer: levels.away });
  const players = { home, away };
  await loadPhysics();

  const match = createMatch({ world: createWorld(), seed: 1, settings: {} });
  while (!match.step().some(({ type }) => type === 'checkpoint'));
  const sides = bySide((side) => ({ ...players[side], playerId: players[side].id, device: null }));
  await call('matches.save', {
    opening: SAVED_KEY,
    lineUp: { key: SAVED_KEY, fixtureId: null, sides },
    snapshot: match.snapshot(),
  });

  const { matchId } = await call('matches.report', {
    key: 'finished-match',
    fixtureId: null,
    players: bySide((side) => [players[side].id]),
    kits: bySide((side) => players[side].kit),
    report: simulateMatch({ levels, seed: 1, settings: { handicaps: handicapsAt({ home: 0, away: 5 }) } }),
  });
  return matchId;
}

async function practise(call: ScriptCaller, playerId: number): Promise<void> {
  await call('practice.score', { playerId, drill: DRILLS[0], score: 7 });
  const { next } = await call('practice.puzzles', { playerId, day: PUZZLE_DAY });
  const daily = puzzleOfDay(PUZZLE_DAY);
  await call('practice.try', { playerId, key: 'rated', puzzle: next.puzzle, day: null, outcome: 'missed' });
  await call('practice.try', { playerId, key: 'daily', puzzle: daily, day: PUZZLE_DAY, outcome: 'solved' });
}

async function holdEvent(call: ScriptCaller, players: number[]): Promise<void> {
  const hours = { start: '10:00', end: '18:00' };
  const { id } = await call('competitions.create', {
    name: 'Championship (sample)',
    date: '2027-01-02',
    preset: 'swiss-play-off',
    entrants: players.slice(3, 11),
    hall: { tables: ['real', 'real', 'real'] },
    schedule: { ...hours, otherDays: [{ ...hours, date: '2027-01-03' }] },
  });
  const side = await call('competitions.create', {
    name: 'Side (sample)',
    partOf: id,
    entrants: players.slice(8, 12),
    hall: { reserved: { from: 3, to: 3 } },
    stages: [{ kind: 'knockout', bestOf: { semiFinal: 3 }, replay: true }],
  });
  await call('events.arrange', { id, name: 'Weekend (sample)', order: [side.id, id] });
  await call('hall.announce', { id, text: 'Lunch at one' });
  const [first] = (await call('competitions.fixtures', { id: side.id })).rounds[0]?.fixtures ?? [];
  await call('results.enter', { fixtureId: first?.id ?? 0, goals: { home: 2, away: 1 } });
}

async function fillClub(call: ScriptCaller): Promise<number> {
  await call('sample.load', { language: 'en' });
  await call('settings.change', { section: 'appearance', fields: { language: 'de', theme: 'dark' } });
  const ids = (await call('players.list')).map(({ id }) => id);
  const teams = [0, 3, 6].map((first) => ({ name: `Team ${first} (sample)`, players: ids.slice(first, first + 3) }));
  await call('competitions.create', {
    name: 'Teams (sample)',
    preset: 'teams',
    playedBy: { kind: 'team', size: 3 },
    entrants: teams,
  });
  const { id } = await call('competitions.create', {
    name: 'Double (sample)',
    preset: 'double-knockout',
    rules: { goalsOfStart: { every: 20, most: 3 } },
    entrants: ids,
  });
  await call('entrants.withdraw', { id, entrantId: 1 });
  await holdEvent(call, ids);
  await call('files.import', { file: { name: 'League (sample).csv', bytes: new TextEncoder().encode(RESULTS) } });
  await call('careers.start', { name: 'Łukasz (sample)' });
  await practise(call, LEARNER);
  await call('site.leaveOut', { kind: 'players', id: ids[1] ?? 0, isLeftOut: true });
  await call('players.delete', { id: ids[2] ?? 0 });
  const deleted = await call('competitions.create', { name: 'Deleted (sample)', entrants: ids.slice(3, 6) });
  await call('competitions.delete', { id: deleted.id });
  return playOnScreen(call);
}

async function questionsAbout(call: ScriptCaller, matchId: number): Promise<Question[]> {
  const views = ['get', 'tables', 'fixtures', 'fairPlay', 'history'] as const;
  const competitions = await call('competitions.list');
  return [
    ['settings.get', {}],
    ['players.list', {}],
    ['site.get', {}],
    ['competitions.deleted', {}],
    ['ratings.list', {}],
    ['careers.get', { id: 1 }],
    ['seasons.get', { id: 1 }],
    ['practice.drills', { playerId: LEARNER }],
    ['practice.puzzles', { playerId: LEARNER, day: PUZZLE_DAY }],
    ['matches.get', { matchId }],
    ['matches.moments', { matchId }],
    ['matches.saved', { key: SAVED_KEY }],
    ...competitions.flatMap(({ id }) => views.map((view): Question => [`competitions.${view}`, { id }])),
  ];
}

/** Wording may change between releases; facts may not. */
const withoutWording = (_key: string, value: unknown): unknown => (isPhraseObject(value) ? {} : value);

const sample = appPath('db', 'migrations', 'samples', `format-${MIGRATIONS.length}`);
if (existsSync(`${sample}.tippclub.gz`)) {
  console.error(`There is a sample of format ${MIGRATIONS.length} already, and a released one is never replaced.`);
  process.exit(1);
}

await withScratchClub(async (call) => {
  const answers = [];
  for (const [name, input] of await questionsAbout(call, await fillClub(call))) {
    answers.push({ name, input, answer: await call(name, input) });
  }
  writeFileSync(`${sample}.tippclub.gz`, (await call('safety.backUp')).bytes);
  writeFileSync(`${sample}.answers.json.gz`, gzipSync(JSON.stringify(answers, withoutWording)));
});
