import { readEntryForm } from '../../../core/files/entry-form.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { makeChange } from '../change.ts';
import type { Life } from '../life.ts';
import { listText, noteLines, someLines } from '../lists.ts';
import { type Facts, withPayments } from '../model/events.ts';
import { entryOfPlayer, paymentsShown, type Snapshot } from '../snapshot.ts';
import type { Actions } from './calls.ts';

const MOST_ENTRIES = 9;

/** A competition for persons that waits for its draw, if there is one, and otherwise any that has an entry list. */
async function someList({ office, random }: Life): Promise<Snapshot | undefined> {
  const lists = (await office.lookAt(office.inHand)).filter(
    ({ entries, view }) => entries && view.setup.playedBy.kind === 'person',
  );
  return (
    pick(
      random,
      lists.filter(({ view }) => view.status === 'entries'),
    ) ?? pick(random, lists)
  );
}

/** Pastes a form with a column for each competition, and with columns that must not be kept. */
async function enterForm(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const seen = await someList(life);
  if (!seen || (seen.entries?.rows.length ?? 0) >= MOST_ENTRIES) return false;
  const { id } = seen.view;
  const { competitions } = await office.call('entries.list', { id });
  const open = competitions.filter((one) => one.isForPersons && one.takesEntries);
  if (!open.some((one) => one.id === id)) return false;
  const lines = someLines(life, random.integer(1, 3));
  const wishes = lines.map(({ name }) => ({
    name,
    chosen: open.filter((one) => one.id === id || happens(random, 0.4)).map((one) => one.id),
    paid: happens(random, 0.5),
  }));
  const more = [
    ['E-Mail', 'Paid', 'Jahrgang', ...competitions.map(({ name }) => name)],
    ...wishes.map(({ chosen, paid }) => [
      'someone@example.org',
      paid ? 'ja' : '',
      oneOf(random, ['', '1970', '14.03.2012']),
      ...competitions.map((one) => (chosen.includes(one.id) ? 'x' : '')),
    ]),
  ];
  const text = listText(lines, '\t')
    .split('\n')
    .map((row, at) => [row, ...(more[at] ?? [])].join('\t'))
    .join('\n');
  const read = await office.call('entries.readFile', {
    file: { name: 'form.tsv', bytes: new TextEncoder().encode(text) },
  });
  const { entries, questions, problems } = readEntryForm(read, { offered: competitions, open: id });
  if (questions.length + problems.length > 0) return false;
  const noted = (facts: Facts, after: Snapshot): Facts => {
    const own = wishes.filter(({ chosen }) => chosen.includes(after.view.id));
    const rows = own.map(({ name }) => after.entries?.rows.find((row) => row.name === name));
    judge.holds(rows.every(Boolean), 'Everyone on a form is in the competitions that he chose.', text);
    return withPayments(
      facts,
      rows.flatMap((row, at) => (row && own[at]?.paid ? row.id : [])),
      true,
    );
  };
  return makeChange(life, {
    kind: 'entries.enter',
    seen,
    send: () => office.call('entries.enter', { id, entries: [...entries] }).then(() => ({ applied: true })),
    note: (facts, { after }) => noteLines(life, lines).then(() => noted(facts, after)),
    noteInEvent: noted,
  });
}

async function chooseCompetitions(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const seen = await someList(life);
  if (!seen) return false;
  const { id } = seen.view;
  const { competitions, rows } = await office.call('entries.list', { id });
  const { playerId, received } = pick(random, rows) ?? {};
  if (!playerId) return false;
  const some = (): number[] => competitions.filter(() => happens(random, 0.4)).map((one) => one.id);
  const join = some();
  const leave = some().filter((one) => !join.includes(one));
  const noted = (facts: Facts, after: Snapshot): Facts => {
    const entry = entryOfPlayer(after, playerId);
    if (join.includes(after.view.id) || leave.includes(after.view.id))
      judge.same(entry !== undefined, join.includes(after.view.id), 'A person is in the competitions that are chosen.');
    const amount = paymentsShown(after).get(entry ?? 0);
    return entry && amount ? { ...facts, paid: new Map(facts.paid).set(entry, amount) } : facts;
  };
  return makeChange(life, {
    kind: 'entries.choose',
    seen,
    send: () => office.call('entries.choose', { id, playerId, join, leave }).then(() => ({ applied: true })),
    async note(facts, { after }) {
      const row = (await office.call('entries.list', { id })).rows.find((one) => one.playerId === playerId);
      const canHold = competitions.some(
        (one) => one.takesEntries && row?.parts.some((part) => part.competitionId === one.id),
      );
      if (canHold) judge.same(row?.received, received, 'What someone has paid moves with him.');
      return noted(facts, after);
    },
    noteInEvent: noted,
  });
}

export const entryActions = {
  'entries.enter': { weight: 12, take: enterForm },
  'entries.readFile': { partOf: 'entries.enter' },
  'entries.choose': { weight: 8, take: chooseCompetitions },
} satisfies Partial<Actions>;
