import { expect, test } from 'vitest';
import { presetFormat } from '../../../../core/club/competitions/presets.ts';
import { readTeams } from '../../../../core/files/name-list.ts';
import { draftFrom, entrantLines } from './again.ts';
import { formatOfDraft } from './draft.ts';

const year = new Date().getFullYear();
const nameAfter = (name, date, others = []) =>
  draftFrom(
    {
      setup: {
        playedBy: { kind: 'person' },
        origin: { kind: 'drawn' },
        name,
        date,
        stages: [],
        hall: {},
        schedule: {},
      },
    },
    others,
  ).name;

test('the year in a name moves on, a taken name is numbered, and a whole date is left to the form', () => {
  expect(nameAfter(`Open ${year - 3}`, `${year - 3}-05-01`)).toBe(`Open ${year}`);
  expect(nameAfter(`Open ${year}`, `${year}-01-01`)).toBe(`Open ${year + 1}`);
  expect(nameAfter('Cup', '2020-01-01', [{ name: 'Cup' }])).toBe('Cup (2)');
  for (const dated of ['Club night 5 Mar 2020', 'Vereinsabend 05.03.2020'])
    expect(nameAfter(dated, '2020-03-05')).toBe('');
});

test('teams come back with their line-ups, gaps included', () => {
  const entrants = [{ name: 'Nord', players: [{ name: 'Müller, Jörg' }, null, { name: 'Eda' }] }];
  expect(readTeams(entrantLines({ entrants, setup: { playedBy: { kind: 'team', size: 3 } } }))).toEqual([
    { name: 'Nord', players: ['Müller, Jörg', null, 'Eda'] },
  ]);
});

test('an open without entries passes on its preset, and not the stages and tables for nobody', () => {
  const setup = {
    playedBy: { kind: 'person' },
    origin: { kind: 'entry-list', terms: {} },
    name: 'Open',
    schedule: {},
    date: '2030-01-10',
  };
  const following = {
    preset: 'open',
    follows: ['tables'],
    stages: [{ kind: 'round-robin' }],
    hall: { tables: ['real'] },
  };
  const draft = {
    ...draftFrom({ setup: { ...setup, ...following } }, []),
    text: Array.from({ length: 40 }, (_, at) => `Name ${'x'.repeat(at + 1)}`).join('\n'),
  };
  expect(formatOfDraft(draft, [])).toMatchObject({
    stages: presetFormat('open', 40).stages,
    hall: { tables: { length: 13 } },
  });
});
