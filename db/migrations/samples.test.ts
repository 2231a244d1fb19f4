import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../../core/characters.ts';
import { createDriver } from '../../core/game/match/driver.ts';
import { readKicks } from '../../core/game/match/kick-log.ts';
import { countKicks } from '../../core/game/match/kick-outcome.ts';
import { createMatch } from '../../core/game/match/match.ts';
import { openReplay } from '../../core/game/match/replay.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { bestGoals } from '../../core/game/show/highlights.ts';
import { createWorld, loadPhysics } from '../../core/game/table/world.ts';
import { LEVELS, SIDES } from '../../core/vocabulary.ts';
import { scratchFolder, testClub } from '../../electron/testing/test-club.ts';
import { readDetails } from '../reports/reports.ts';
import { MIGRATIONS } from './migrate.ts';

const schemaOf = ({ club }) => club.read((db) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all());

/**
 * Since format 5 a member stands with the host's club among guests, and a match of a longer competition shows its day.
 * So where an earlier sample had none of these, there may be one now.
 */
function withoutUnknown(key, value) {
  if (key === 'entrants' && Array.isArray(value))
    return value.map(({ club, ...one }) => (one.playerId && club ? { ...one, club } : one));
  return (key === 'club' || key === 'date') && value === null ? undefined : value;
}

/** Until format 7 a career's opponents had these names, the weakest first, and kits that were handed out in turn. */
const FORMER_NAMES =
  'Wind-up Rusty Cannon Beginner Padlock Catapult Club Corkscrew League Clockwork Champion Mainframe'.split(' ');

function giveCharacters(answer) {
  for (const [key, value] of Object.entries(answer)) {
    if (FORMER_NAMES.includes(value)) answer[key] = CHARACTERS[LEVELS[FORMER_NAMES.indexOf(value)]].name;
    else if (value && typeof value === 'object') giveCharacters(value);
  }
  if (answer.computer) answer.kit = CHARACTERS[answer.computer].kit;
}

/** Since format 9 a fixture only names its people. Their details are compared with the entrants and the players. */
function leaveOutDetails(answer) {
  const people =
    'referee' in answer ? [answer.referee, answer.home.players ?? [], answer.away.players ?? []].flat() : [];
  for (const person of people)
    for (const key in person) if (!['id', 'name', 'kit', 'computer'].includes(key)) delete person[key];
  for (const value of Object.values(answer)) if (value && typeof value === 'object') leaveOutDetails(value);
}

const WAYS = MIGRATIONS.map((_, at) => at + 1).flatMap((format) =>
  ['in place', 'from a backup'].map((way) => [format, way]),
);

describe.each(WAYS)('a club of format %i, opened %s,', (format, way) => {
  const read = (ending) =>
    gunzipSync(readFileSync(join(import.meta.dirname, 'samples', `format-${format}.${ending}.gz`)));
  // Wording may change between releases, so each phrase was recorded as an empty object.
  const answers = () =>
    JSON.parse(read('answers.json').toString(), (key, value) =>
      key !== 'input' && JSON.stringify(value) === '{}'
        ? expect.anything()
        : format < 5
          ? withoutUnknown(key, value)
          : value,
    );

  async function openSample() {
    if (way === 'from a backup') {
      const fresh = await testClub();
      await fresh.call('safety.restore', { bytes: new Uint8Array(read('tippclub')) });
      return fresh;
    }
    const folder = scratchFolder();
    writeFileSync(join(folder, 'club.sqlite'), read('tippclub'));
    return testClub({ folder });
  }

  test('shows every fact that it showed when it was made', async () => {
    const { call, club } = await openSample();
    expect(answers().length).toBeGreaterThan(30);
    for (const { name, input, answer } of answers()) {
      // The sample never chose a camera or controls, so they follow the defaults.
      if (name === 'settings.get') {
        delete answer.scene.camera;
        delete answer.play.seats;
        // Since format 8 drill scores have their own table.
        delete answer.learn.best;
        delete answer.learn.history;
      }
      if (name === 'careers.get') giveCharacters(answer);
      // Since format 9 competitions that share their players are an event.
      delete answer?.setup?.hall.sharesPlayers;
      leaveOutDetails(answer ?? {});
      // Until format 6 a goal's replay was asked for by itself.
      if (name === 'matches.replay') {
        const goals = (await call('matches.moments', input)).filter(({ kind }) => kind === 'goal');
        expect(goals[input.goal].replay).toEqual(answer);
        continue;
      }
      // What is notable about a moment is worked out, and may be judged anew.
      for (const moment of name === 'matches.moments' ? answer : []) {
        delete moment.weight;
        delete moment.reasons;
      }
      for (const goal of answer?.details?.goals ?? []) delete goal.hasReplay;
      // A report's figures stay stored, but are shown as its kick log counts them.
      const kicks = name === 'matches.get' ? readKicks(await call('matches.kicks', input)) : [];
      if (kicks.length > 0) {
        expect(club.read((db) => readDetails(db, input.matchId))).toMatchObject(answer.details);
        Object.assign(answer.details, countKicks(kicks));
      }
      expect(JSON.parse(JSON.stringify(await call(name, input))), name).toMatchObject(answer);
    }
  });

  test('has the tables of a new club once it is open, so no released migration was edited', async () => {
    expect(schemaOf(await openSample())).toEqual(schemaOf(await testClub()));
  });

  test('still plays its replay, resumes its match and undoes its last change', async () => {
    const { call } = await openSample();
    const again = (name) => call(name, answers().find((asked) => asked.name === name).input);
    const moments = await call('matches.moments', answers().find(({ name }) => name === 'matches.get').input);
    const [best] = bestGoals(moments);
    expect([best.speed > 50, best.distance > 5]).toEqual([true, true]);
    const replay = openReplay(best.replay);
    expect(Math.abs(replay.posesAt(replay.goalAt).ball.position.x)).toBeGreaterThan(50);

    await loadPhysics();
    const { snapshot } = await again('matches.saved');
    const match = createMatch({ world: createWorld(), seed: 1, settings: {}, resume: snapshot });
    expect(match.view().period).toBe('first-half');
    const players = SIDES.map((side) => createOpponent({ side, level: 'club', seed: 1, think: plan }));
    const driver = createDriver(match, players);
    for (let frame = 0; frame < 80; frame++) driver.advance(0.25);
    expect(match.report().kicks.length).toBeGreaterThan(1);

    expect(await call('sample.losses')).toEqual([]);
    const { id, played } = (await call('competitions.list')).find(({ name }) => name === 'Club night (sample)');
    await call('competitions.undo', { id, agreed: 'all' });
    expect(await call('competitions.get', { id })).toMatchObject({ played: played - 1 });
  });
});

test.each([
  ['format-1-walkovers', 1],
  ['format-2-after-merges', 2],
  ['format-3-interrupted-import', 1],
])('%s opens whole, in place and from a backup, and its own backups restore', async (name, count) => {
  const bytes = gunzipSync(readFileSync(join(import.meta.dirname, 'samples', `${name}.tippclub.gz`)));
  const folder = scratchFolder();
  writeFileSync(join(folder, 'club.sqlite'), bytes);
  const [opened, restored] = [await testClub({ folder }), await testClub()];
  const list = await opened.call('competitions.list');
  expect(list.map(({ damage }) => damage)).toEqual(Array(count).fill(null));
  for (const backup of [new Uint8Array(bytes), (await opened.call('safety.backUp')).bytes]) {
    await restored.call('safety.restore', { bytes: backup });
    expect(await restored.call('competitions.list')).toEqual(list);
  }
});

test('nothing is left of an import that an earlier release had half written', async () => {
  const folder = scratchFolder();
  const sample = readFileSync(join(import.meta.dirname, 'samples', 'format-3-interrupted-import.tippclub.gz'));
  writeFileSync(join(folder, 'club.sqlite'), gunzipSync(sample));
  const { club, call } = await testClub({ folder });
  expect((await call('players.list')).map(({ name }) => name)).toEqual(['Anna', 'Ben']);
  const count = (table) => club.read((db) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
  expect(['competitions', 'fixtures', 'matches', 'match_players'].map(count)).toEqual([1, 1, 1, 2]);
});
