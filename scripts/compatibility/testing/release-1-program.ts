/**
 * A program written against release 1, and changed since only by the upgrade steps in CHANGELOG.md. It knows
 * the command line, the HTTP routes and the calls behind them. It notes every answer under the name of what it asked.
 */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { decode, encode } from '@msgpack/msgpack';
import { WebSocket } from 'ws';

const RESULTS = 'Round,Date,Home,Away,Score\n1,01/02/2024,Anna,Ben,3:1\n1,02/02/2024,Carla,Deniz,2:2\n2,,Anna,Carla,\n';
const CORRECTED = `${RESULTS.replace('3:1', '3:2')}2,03/02/2024,Ben,Denis,0:1\n`;
const fileOf = (text) => ({ name: 'league.csv', bytes: new TextEncoder().encode(text) });
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

async function connect(url, note) {
  const { origin, host, pathname } = new URL(url);
  const secret = pathname.slice(1);
  const events = new WebSocket(`ws://${host}/api/events/${secret}`, { origin });
  events.on('message', (message) => note('event', JSON.parse(message))).on('error', () => {});
  await once(events, 'open');
  const ask = async (name, input = {}) => {
    const headers = { origin, 'x-tipp-club-secret': secret, 'content-type': 'application/vnd.msgpack' };
    const body = encode(input, { ignoreUndefined: true });
    const response = await fetch(`${origin}/api/calls/${name}`, { method: 'POST', headers, body });
    return note(name, decode(await response.arrayBuffer()));
  };
  const call = async (name, input) => {
    const { ok, value, refusal } = await ask(name, input);
    if (!ok) throw new Error(`${name} was refused: ${refusal.text.en}`);
    return value;
  };
  const refused = async (name, input) => note(`${name} is refused as ${(await ask(name, input)).refusal?.code}`, true);
  return { call, refused };
}

async function readEverything(call, note, id) {
  const views = ['get', 'tables', 'crossTables', 'brackets', 'fixtures', 'fairPlay', 'matchDay', 'history'];
  for (const view of views) await call(`competitions.${view}`, { id });
  await exportEverything(call, note, { kind: 'competition', id });
}

async function exportEverything(call, note, subject) {
  for (const sheet of await call('files.sheets', { subject })) {
    if (sheet === 'score-sheets') continue;
    const exported = async (format) => textOf(await call('files.export', { subject, sheet, format, language: 'en' }));
    note(`${sheet} as JSON`, JSON.parse(await exported('json')));
  }
}

const openFixtures = async (call, id) =>
  (await call('competitions.fixtures', { id, only: 'open' })).rounds.flatMap(({ fixtures }) => fixtures);

async function runLeague(call, refused, note, ids) {
  const hall = { tables: ['real', 'screen'] };
  const rules = { points: [3, 1, 0], tiebreaks: ['wins'] };
  await call('competitions.plan', { entrants: 12, preset: 'club-night', hall });
  const { id } = await call('competitions.create', { name: 'League', entrants: ids.slice(0, 5), seed: 1, rules });
  await call('entrants.add', { id, entrants: [ids[5]], redraw: true });
  await call('entrants.remove', { id, entrantId: 6 });
  await call('draws.redraw', { id, stage: 0, seed: 2 });
  await call('draws.swap', { id, stage: 0, entrantIds: [1, 2] });
  await call('matchDay.configure', { id, hall: { ...hall, autoCall: false } });
  const [first, second] = await openFixtures(call, id);
  await call('matchDay.call', { id, fixtureId: first.id, table: 1 });
  await call('matchDay.postpone', { fixtureId: first.id });
  await call('matchDay.clock', { id, action: 'start', halfSeconds: 240 });
  await call('results.enter', {
    fixtureId: first.id,
    goals: { home: 2, away: 1 },
    fouls: [{ side: 'home', kind: 'push' }],
  });
  await call('fixtures.get', { fixtureId: first.id });
  await call('results.walkover', { fixtureId: second.id, absent: 'away' });
  await call('entrants.withdraw', { id, entrantId: 5, confirm: true });
  await readEverything(call, note, id);
  await call('competitions.undo', { id });
  await call('results.clear', { fixtureId: second.id });
  await call('competitions.update', { id, name: 'Level league', date: '2024-03-01' });
  for (const { id: fixtureId } of [first, ...(await openFixtures(call, id))])
    await call('results.enter', { fixtureId, goals: { home: 1, away: 1 } });
  const [tie] = (await call('competitions.get', { id })).ties;
  await call('ties.decide', { id, stage: 0, entrantIds: tie.entrants.map((one) => one.id), method: 'by-hand' });
  const [{ rows }] = await call('competitions.tables', { id });
  note(`the level league has ${rows.map(({ rank, pointsText }) => `${rank}: ${pointsText}`)}`, true);
  await refused('competitions.create', { name: 'Level league', entrants: ids });
  await refused('results.enter', { fixtureId: 0 });
  return id;
}

async function runCup(call, note, ids) {
  const { id } = await call('competitions.create', { name: 'Cup', preset: 'cup', entrants: ids.slice(0, 4), seed: 1 });
  const [semiFinal] = await openFixtures(call, id);
  const penalties = { goals: { home: 1, away: 1 }, decider: 'shoot-out', shootOut: { home: 4, away: 3 } };
  for (let round = 0; round < 2; round++)
    for (const { id: fixtureId } of await openFixtures(call, id))
      await call('results.enter', { fixtureId, ...penalties });
  await readEverything(call, note, id);
  const reversed = { fixtureId: semiFinal.id, goals: { home: 0, away: 1 } };
  const { applied, wouldUndo } = await call('results.enter', reversed);
  note(`a reversed semi-final is applied: ${applied}, and would undo ${wouldUndo.length}`, true);
  note(`with consent it is applied: ${(await call('results.enter', { ...reversed, confirm: true })).applied}`, true);
  await call('competitions.archive', { id, archived: true });
  await call('competitions.delete', { id });
}

async function runTeams(call, note, ids) {
  const entrants = [0, 3].map((first) => ({ name: `Team ${first}`, players: ids.slice(first, first + 3) }));
  const { id } = await call('competitions.create', { name: 'Teams', preset: 'teams', teamSize: 3, entrants, seed: 1 });
  await call('entrants.changeTeam', { id, entrantId: 1, name: 'East', players: [ids[0], ids[1], ids[6]] });
  const [meeting] = await openFixtures(call, id);
  await call('results.enter', { fixtureId: meeting.games[0].id, goals: { home: 4, away: 2 } });
  await readEverything(call, note, id);
}

/** The match is the one in the sample of format 1, so that it is what release 1 would send. */
async function playOnScreen(call, [home, away]) {
  const sample = join(import.meta.dirname, '../../../db/migrations/samples/format-1.answers.json.gz');
  const answerTo = (asked) => JSON.parse(gunzipSync(readFileSync(sample))).find(({ name }) => name === asked).answer;
  const { lineUp, snapshot } = answerTo('matches.saved');
  const sides = { home: { ...lineUp.sides.home, playerId: home }, away: { ...lineUp.sides.away, playerId: away } };
  await call('matches.save', { lineUp: { ...lineUp, sides }, snapshot });
  await call('matches.unfinished');
  await call('matches.saved', { key: lineUp.key });
  await call('matches.discard', { key: lineUp.key });
  const one = { home: 1, away: 0 };
  const report = {
    ...{ score: one, decider: 'regular-time', shootOut: null, seconds: 600 },
    ...{ shots: one, saves: { home: 0, away: 1 }, corners: one, placingKicks: one, colourKept: one },
    goals: [{ side: 'home', second: 70, minute: 2, ownGoal: false, replay: answerTo('matches.replay') }],
    fouls: [{ side: 'away', kind: 'push', second: 30, at: { x: 0, z: 0 }, sanction: 'free-kick' }],
  };
  const sent = { key: 'a-friendly', fixtureId: null, players: { home, away }, kits: { home: 'red', away: 'yellow' } };
  const { matchId } = await call('matches.report', { ...sent, report });
  await call('matches.get', { matchId });
  await call('matches.replay', { matchId, goal: 0 });
}

async function useCalls(url, note) {
  const { call, refused } = await connect(url, note);
  note(`the page answers ${(await fetch(url)).status}`, true);
  await call('settings.change', { section: 'appearance', fields: { language: 'en' } });
  await call('settings.get');
  await call('sample.state');
  await call('sample.load', { language: 'en' });
  for (const { id } of await call('competitions.list')) await readEverything(call, note, id);
  await exportEverything(call, note, { kind: 'season', id: 1 });
  await call('sample.remove');

  const ids = (await call('players.ensure', { names: [...'ABCDEFG'].map((letter) => `Player ${letter}`) })).map(
    ({ id }) => id,
  );
  const twin = await call('players.add', { name: 'Twin', kit: 'red' });
  await call('players.update', { id: twin.id, name: 'Player AA', archived: true });
  await call('players.merge', { keepId: ids[0], mergeId: twin.id });
  await refused('players.add', { name: ' ' });
  const league = await runLeague(call, refused, note, ids);
  await runCup(call, note, ids);
  await runTeams(call, note, ids);
  await playOnScreen(call, ids);

  const { id } = await call('seasons.create', { name: 'Winter', placePoints: [5, 3], otherPoints: 1 });
  await call('seasons.update', { id, bestOf: 3 });
  await call('seasons.addEvent', { id, competitionId: league });
  for (const name of ['players.list', 'ratings.list', 'seasons.list', 'competitions.list']) await call(name);
  await call('seasons.get', { id });
  await call('players.record', { id: ids[0] });
  await exportEverything(call, note, { kind: 'players' });
  const spare = await call('seasons.create', { name: 'Spare' });
  await call('seasons.removeEvent', { id: spare.id, competitionId: league });
  await call('seasons.delete', { id: spare.id });

  await call('files.import', { file: fileOf(RESULTS), name: 'Imported', dates: 'day-first' });
  await call('files.preview', { file: fileOf(CORRECTED), name: 'Imported', dates: 'day-first' });
  await call('files.preview', { file: fileOf(`${RESULTS}3,,Anna,Anna,1:0\n`), dates: 'day-first' });

  await call('hall.startPhones', { competitionId: league, address: '127.0.0.1' });
  const { serving } = await call('hall.phones');
  note('the phones’ view', await (await fetch(`${serving.url}view`)).json());
  const news = (await fetch(`${serving.url}news`)).body.getReader();
  note('the phones’ news', JSON.parse(textOf({ bytes: (await news.read()).value }).slice('data: '.length)));
  await news.cancel();
  await call('hall.stopPhones');

  await call('safety.restore', { bytes: (await call('safety.backUp')).bytes });
  await call('safety.restore', { name: (await call('safety.status')).backups[0].name });
  await call('safety.retry');
  await refused('safety.startAfresh');
  await refused('desktop.saveFile', fileOf(RESULTS));
  await refused('desktop.openFile', { extensions: ['csv'] });
  await refused('desktop.setMatchLive', { window: 'main', live: true });
  await refused('desktop.showOnBoard', { route: '/board/1', focus: false });
}

async function useCommands(main, folder, note) {
  const [results, corrected, out] = ['results.csv', 'corrected.csv', 'out.csv'].map((name) => join(folder, name));
  writeFileSync(results, RESULTS);
  writeFileSync(corrected, CORRECTED);
  const run = async (line, ...more) =>
    (await promisify(execFile)(process.execPath, [main, '--data', folder, ...line.split(' '), ...more])).stdout;
  const reading = '--dates day-first --encoding utf-8 --points 3,1,0 --tiebreaks wins,goals-for --plus-minus';
  const json = async (line, ...more) => note(line, JSON.parse(await run(`${line} --format json`, ...more)));

  await json(`standings ${reading} --sheet everything --name Title`, results);
  await run('standings --dates day-first --language de --separator tab --out', out, results);
  note(`standings writes ${JSON.stringify(readFileSync(out, 'utf8'))}`, true);
  await run(`import ${reading} --name Again --copy`, results);
  await run('import --dates day-first --name Again --conflicts file --merge Denis=Deniz', corrected);
  await run('import --dates day-first --players --dry-run', corrected);
  const book = join(folder, 'book.xlsx');
  await run('export --name Again --sheet results --language en --out', book);
  note(`the workbook gives ${await run('standings --language en --worksheet', 'Fixtures and results', book)}`, true);
  await json('export --season Winter');
  await json('export --players');
  await json('simulate --home beginner --away beginner --seed 1 --matches 1');
}

/** Runs against the checkout at `root`, and returns each [name, answer]. */
export async function runProgram(root, folder) {
  const answers = [];
  const note = (name, answer) => answers.push([name, answer]) && answer;
  const main = join(root, 'electron/hosts/command-line/main.ts');
  const host = spawn(process.execPath, [main, 'serve', '--port', '0', '--no-open', '--data', folder]);
  try {
    await useCalls(String((await once(host.stdout, 'data'))[0]).trim(), note);
  } finally {
    host.kill();
    await once(host, 'exit');
  }
  await useCommands(main, folder, note);
  return answers;
}
