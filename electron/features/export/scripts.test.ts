import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pdfText } from '../../../files/testing/pdf-text.ts';
import { appPath } from '../../paths.ts';
import { organise } from '../../testing/organiser.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

const turned = (text) => [...text].reverse().join('');

async function finishedCup(names) {
  const club = await testClub();
  const { id } = await organise(names, { stages: [{ kind: 'knockout' }] }, club);
  for (let played = 1; played < names.length; played++) {
    const fixtures = (await club.call('competitions.fixtures', { id })).rounds.flatMap((round) => round.fixtures);
    const next = fixtures.find(({ score, home, away }) => !score && home.entrantId && away.entrantId);
    await club.call('results.enter', { fixtureId: next.id, goals: { home: 3, away: 1 } });
  }
  const request = { subject: { kind: 'competition', id }, format: 'pdf', language: 'en', places: 8 };
  return async (sheet, more) => pdfText((await club.call('files.export', { ...request, sheet, ...more })).bytes);
}

test('names in Arabic, Hebrew, Chinese, Japanese and Korean are printed, each in its direction', async () => {
  const [fromRight, fromLeft] = [
    ['عبد السلام الحسيني', 'דוד בן־גוריון'],
    ['王伟', '𠮷田 さくら', '김민준'],
  ];
  const printed = await finishedCup([...fromRight, ...fromLeft]);
  for (const sheet of ['certificates', 'brackets', 'results', 'entrants']) {
    const text = await printed(sheet);
    for (const name of [...fromRight.map(turned), ...fromLeft]) expect(text, sheet).toContain(name);
  }
});

test('a character that no font has is named, and printed as a box only when that is asked for', async () => {
  const printed = await finishedCup(['Anna 🐙', 'Ben']);
  for (const sheet of ['certificates', 'brackets', 'report'])
    await expect(printed(sheet), sheet).rejects.toMatchObject({
      code: 'unprintable',
      message: expect.stringContaining('has 🐙 (U+1F419), first found in “Anna 🐙'),
    });
  expect(await printed('certificates', { boxes: true })).toContain('Anna \0');
});

test('the command line names such a character and the flag that goes on', () => {
  const [results, out] = ['results.csv', 'table.pdf'].map((name) => join(scratchFolder(), name));
  writeFileSync(results, 'Home,Away,Score\nกา,Ben,3:1\n');
  const run = (...flags) =>
    spawnSync(process.execPath, [
      appPath('electron/hosts/command-line/main.ts'),
      'standings',
      results,
      '--out',
      out,
      ...flags,
    ]);
  const { status, stderr } = run();
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(String(stderr)).toMatch(/ก \(U\+0E01\).* with --boxes\.\n$/);
  expect([run('--boxes').status, existsSync(out)]).toEqual([0, true]);
});
