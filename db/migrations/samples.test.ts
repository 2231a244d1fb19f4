import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../../core/match/match.ts';
import { openReplay } from '../../core/match/replay.ts';
import { createWorld, loadPhysics } from '../../core/table/world.ts';
import { scratchFolder, testClub } from '../../electron/testing/test-club.ts';
import { MIGRATIONS } from './migrate.ts';

const schemaOf = ({ club }) => club.read((db) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all());

describe.each(MIGRATIONS.map((_, index) => index + 1))('a club stored in format %i', (format) => {
  const read = (ending) =>
    gunzipSync(readFileSync(join(import.meta.dirname, 'samples', `format-${format}.${ending}.gz`)));
  const answers = () => JSON.parse(read('answers.json').toString());

  function openSample() {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'club.sqlite'), read('tippclub'));
    return testClub({ folder });
  }

  test('shows every fact that it showed when it was made', async () => {
    const { call } = await openSample();
    expect(answers().length).toBeGreaterThan(30);
    for (const { name, input, answer } of answers()) {
      expect(JSON.parse(JSON.stringify(await call(name, input))), name).toMatchObject(answer);
    }
  });

  test('has the tables of a new club once it is open, so no released migration was edited', async () => {
    expect(schemaOf(await openSample())).toEqual(schemaOf(await testClub()));
  });

  test('still plays its replay, resumes its match and undoes its last change', async () => {
    const { call } = await openSample();
    const again = (name) => call(name, answers().find((asked) => asked.name === name).input);
    const replay = openReplay(await again('matches.replay'));
    expect(Math.abs(replay.posesAt(replay.goalAt).ball.position.x)).toBeGreaterThan(50);

    await loadPhysics();
    const { snapshot } = await again('matches.saved');
    expect(createMatch({ world: createWorld(), seed: 1, settings: {}, resume: snapshot }).view().period).toBe(
      'first-half',
    );

    const { id, played } = (await call('competitions.list')).find(({ name }) => name === 'Club night (sample)');
    await call('competitions.undo', { id });
    expect(await call('competitions.get', { id })).toMatchObject({ played: played - 1 });
  });
});
