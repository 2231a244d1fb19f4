import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appPath } from '../../paths.ts';
import { variedClub } from '../../testing/varied-club.ts';
import { createProgram } from './program.ts';

/** People write scripts from the manual, so the commands, flags and export fields that it shows must keep working. */

const read = (path) => readFileSync(appPath(path), 'utf8').replaceAll('\r', '');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const codeIn = (text) => matches(text, /`([^`\n]+)`/g);
const flagsIn = (code) => matches(code, /(?:^| )(--[a-z-]+)/g);
const cellsOf = (row) => row.split(/(?<!\\)\|/).slice(1, -1);

// The page for developers is left out, since its flags are those of other tools.
const pages = readdirSync(appPath('docs')).filter((name) => name.endsWith('.md') && name !== 'development.md');
const manual = ['README.md', ...pages.map((name) => `docs/${name}`)].map(read).join('\n');

const COMMANDS = createProgram().commands.map((command) => command.name());

/** Every flag that a command takes, the program's own included. Without a name, only the program's own. */
function flagsOf(name) {
  const program = createProgram();
  const command = name ? program.commands.find((each) => each.name() === name) : program;
  expect(command, `tipp-club ${name}`).toBeDefined();
  return ['--help', ...[...program.options, ...command.options].map(({ long }) => long)];
}

test('every example is accepted as it is written', async () => {
  const examples = matches(manual, /^tipp-club (.+?)(?: +#.*)?$/gm).filter((line) => line !== '--help');
  expect(examples.length).toBeGreaterThan(15);
  for (const example of examples) {
    const program = createProgram();
    const run = [];
    // The real actions would read files and start a server.
    for (const command of [program, ...program.commands])
      command.exitOverride().action(() => void run.push(command.name()));
    const words = matches(example, /("[^"]*"|\S+)/g).map((word) => word.replaceAll('"', ''));
    await expect(program.parseAsync(words, { from: 'user' }), example).resolves.toBeDefined();
    expect(run, example).toEqual([words[0]]);
  }
});

test('every command and flag that is named in the text exists', () => {
  const anyFlag = COMMANDS.flatMap(flagsOf);
  const mentions = codeIn(manual).filter((code) => /^(tipp-club |--[a-z])/.test(code));
  expect(mentions.length).toBeGreaterThan(50);
  for (const code of mentions) {
    const known = code.startsWith('--') ? anyFlag : flagsOf(/^tipp-club ([a-z][a-z-]*)/.exec(code)?.[1]);
    for (const flag of flagsIn(code)) expect(known, code).toContain(flag);
  }
});

test('every flag in a table belongs to the commands that its row or its section names', () => {
  const rows = read('docs/command-line.md')
    .split(/^## /m)
    .flatMap((section) => matches(section, /^(\| `--.*)$/gm).map((row) => [section.split('\n')[0], ...cellsOf(row)]));
  expect(rows.length).toBeGreaterThan(20);
  for (const [heading, flags, takenBy] of rows)
    for (const command of COMMANDS.includes(heading) ? [heading] : takenBy.trim().split(', '))
      for (const flag of codeIn(flags).flatMap(flagsIn)) expect(flagsOf(command), command).toContain(flag);
});

/** The fields in a row of the manual's table. A field of a nested list is written as `events.date`. */
function documentedFields(cell) {
  const [plain, bySide = ''] = cell.replace(/\([^)]*\)/g, '').split('after `home_` and `away_`:');
  const [outer, inner = ''] = plain.split(/(?<=`) of (?=`)/);
  return [
    ...codeIn(outer),
    ...codeIn(inner).map((field) => `${codeIn(outer).at(-1)}.${field}`),
    ...codeIn(bySide).flatMap((field) => [`home_${field}`, `away_${field}`]),
  ];
}

const exportedFields = (records) =>
  records.flatMap((record) =>
    Object.entries(record).flatMap(([field, value]) => [
      field,
      ...(Array.isArray(value) ? exportedFields(value).map((inner) => `${field}.${inner}`) : []),
    ]),
  );

test('every sheet has the JSON fields that the manual lists', async () => {
  // The varied club has teams, and the sample club has finished competitions with prizes.
  const { call } = await variedClub();
  await call('sample.load', { language: 'en' });
  const competitions = (await call('competitions.list')).map(({ id }) => ({ kind: 'competition', id }));
  const subjects = [...competitions, { kind: 'season', id: 1 }, { kind: 'players' }];
  const offers = await Promise.all(subjects.map((subject) => call('files.sheets', { subject })));

  const rows = matches(read('docs/export.md').split('## JSON fields')[1], /^(\| `.*)$/gm).map(cellsOf);
  expect(rows.length).toBeGreaterThan(10);
  for (const [sheets, fields] of rows) {
    for (const sheet of codeIn(sheets)) {
      const exported = [];
      for (const subject of subjects.filter((_, at) => offers[at].includes(sheet))) {
        const { bytes } = await call('files.export', { subject, sheet, format: 'json', language: 'en' });
        exported.push(...exportedFields(JSON.parse(Buffer.from(bytes).toString())));
      }
      expect(
        documentedFields(fields).filter((field) => !exported.includes(field)),
        sheet,
      ).toEqual([]);
    }
  }
});
