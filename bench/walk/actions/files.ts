import type { ExportSubject } from '../../../core/api/files.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { formatsOf } from '../../../core/files/exporting.ts';
import { LANGUAGES } from '../../../core/language.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { makeChange } from '../change.ts';
import { someInHand } from '../commands/commands.ts';
import { freshName, type Life, noteEvent } from '../life.ts';
import { bareLines, listText, noteLines, someLines } from '../lists.ts';
import { withResult } from '../model/events.ts';
import { listedEvents } from '../model/model.ts';
import { living, nameOf } from '../model/people.ts';
import { addDays } from '../model/zone.ts';
import { checkNames } from '../outlets/names.ts';
import { resultFor, someScore, withTyped } from '../results.ts';
import { isOpen, numberOf } from '../snapshot.ts';
import type { Actions } from './calls.ts';

interface Row {
  readonly date: string;
  readonly home: string;
  readonly away: string;
  readonly goals: { home: number; away: number } | null;
}

const fileOf = (name: string, text: string): { name: string; bytes: Uint8Array } => ({
  name: `${name}.csv`,
  bytes: new TextEncoder().encode(text),
});

/** As on the import screen: the preview first, and then the import of what it showed. */
async function importRows(life: Life, name: string, rows: readonly Row[]): Promise<number> {
  const { office, judge } = life;
  const lines = rows.map(({ date, home, away, goals }) => [date, home, away, goals && `${goals.home}:${goals.away}`]);
  const text = ['Date,Home,Away,Score', ...lines].join('\n');
  const request = { file: fileOf('Results', text), name, conflicts: 'file', sameSeason: true } as const;
  judge.doing = () => `${name}, files.import ${JSON.stringify(text)}`;
  const { league } = await office.call('files.preview', request);
  const { competitionId } = await office.call('files.import', { ...request, saw: league?.version });
  await noteLines(life, bareLines(rows.flatMap(({ home, away }) => [home, away])));
  return competitionId ?? 0;
}

async function noteRows({ office, judge }: Life, id: number, rows: readonly Row[]): Promise<void> {
  const [{ matches }, event] = [await office.look(id), office.event(id)];
  for (const { date, home, away, goals } of rows) {
    const match = matches.find((one) => one.home.name === home && one.away.name === away && one.date === date);
    judge.holds(match, 'Each row of an imported file is a fixture.', `${date} ${home} – ${away}`);
    if (!match || !goals) continue;
    const result = { players: { home: [home], away: [away] }, goals, shootOut: null, fouls: 0, days: [date] };
    event.facts = withResult(event.facts, numberOf(match.id), result);
  }
}

/** A league of the last weeks, some of which is still to be played. */
async function importLeague(life: Life): Promise<void> {
  const { random, office, clock } = life;
  const names = [...random.shuffled(living(office.model.people).map(nameOf)).slice(0, 3), freshName(life)];
  const rows = names
    .flatMap((home, at) => names.slice(at + 1).map((away) => ({ home, away })))
    .map((sides, at) => ({
      ...sides,
      date: addDays(clock.evening, 7 * at - 30),
      goals: at < 4 ? someScore(random, false).goals : null,
    }));
  const id = await importRows(life, `Imported ${life.serial()}`, rows);
  noteEvent(life, id);
  await noteRows(life, id, rows);
}

/** A later file of an imported league brings the results of fixtures that were open. */
async function importAgain(life: Life): Promise<boolean> {
  const { random, office, clock, keepsakes } = life;
  const before = (await office.lookAt(office.inHand)).find(({ view }) => view.imported && view.stages.length === 1);
  const isErased = (id: number): boolean =>
    before?.view.entrants.some(({ players: [one] }) => one?.id === id && one.erased) ?? false;
  const rows = (before?.matches ?? []).flatMap(({ status, date, home, away }): Row | [] => {
    const isNamed = [home, away].every(({ players: [player] }) => player && !isErased(player.id));
    if (status !== 'ready' || !date || date > clock.today || !isNamed) return [];
    return { date, home: home.name ?? '', away: away.name ?? '', goals: someScore(random, false).goals };
  });
  if (!before || rows.length === 0) return false;
  const id = await importRows(life, before.view.name, rows);
  await noteRows(life, id, rows);
  keepsakes.corrected(id);
  return true;
}

/** The results of some open matches come from paper, each written either way round. */
async function importFromPaper(life: Life): Promise<boolean> {
  const { random, office, judge } = life;
  const [seen] = await someInHand(life);
  if (!seen || seen.view.imported) return false;
  const pairingOf = ({ home, away }: FixtureView): string => [home.name, away.name].sort().join();
  const meetings = Map.groupBy(seen.matches, pairingOf);
  const isPlain = (match: FixtureView): boolean =>
    isOpen(match) &&
    meetings.get(pairingOf(match))?.length === 1 &&
    SIDES.every((side) => match[side].players.length > 0);
  const chosen = random.shuffled(seen.matches.filter(isPlain)).slice(0, 3);
  const rows = chosen.map((match) => ({
    match,
    score: { ...someScore(random, match.needsWinner, match.start), fouls: [] },
  }));
  const lines = rows.map(({ match, score: { goals, shootOut } }) => {
    const [one, other] = happens(random, 0.5) ? (['home', 'away'] as const) : (['away', 'home'] as const);
    const penalties = shootOut ? ` (${shootOut[one]}:${shootOut[other]} pens)` : '';
    return `${match[one].name};${match[other].name};${goals[one]}:${goals[other]}${penalties}`;
  });
  const file = fileOf('Paper', ['Home;Away;Score', ...lines].join('\n'));
  judge.doing = () => `${seen.view.name}, files.import ${JSON.stringify(lines)}`;
  return (
    rows.length > 0 &&
    makeChange(life, {
      kind: 'files.import',
      seen,
      aimedAt: chosen.map(({ id }) => id),
      send: ({ saw }) =>
        office.call('files.import', { file, name: seen.view.name, saw }).then(() => ({ applied: true })),
      note: (facts) =>
        rows.reduce(
          (known, { match, score }) => withTyped(known, match.id, resultFor(life, seen, match, score)),
          facts,
        ),
    })
  );
}

async function importPeople(life: Life): Promise<void> {
  const lines = someLines(life, life.random.integer(3, 6));
  const file = fileOf('People', listText(lines, ','));
  life.judge.doing = () => `files.import ${JSON.stringify(listText(lines, ','))}`;
  await life.office.call('files.import', { file });
  await noteLines(life, lines);
}

/** Any sheet in any format and language. The day's end reads the sheets themselves. */
async function exportSheet(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const subject = pick<ExportSubject>(random, [
    { kind: 'players' },
    { kind: 'club' },
    ...[...office.model.seasons.keys()].map((id) => ({ kind: 'season', id }) as const),
    ...listedEvents(office.model).map(({ id }) => ({ kind: 'competition', id }) as const),
  ]);
  const sheet = subject && pick(random, await office.call('files.sheets', { subject }));
  const format = sheet && pick(random, formatsOf(sheet));
  if (!subject || !format) return false;
  const request = { subject, sheet, format, language: oneOf(random, LANGUAGES) };
  judge.doing = () => `files.export ${JSON.stringify(request)}`;
  const { bytes } = await office.call('files.export', request);
  const isPublic = format === 'html' || format === 'ics' || sheet === 'report';
  checkNames(life, new TextDecoder().decode(bytes), isPublic, 'The file');
  return true;
}

export const fileActions = {
  'files.import': {
    weight: 12,
    async take(life) {
      if (happens(life.random, 0.6)) return importFromPaper(life);
      if (await importAgain(life)) return true;
      await (happens(life.random, 0.5) ? importLeague(life) : importPeople(life));
      return true;
    },
  },
  'files.preview': { partOf: 'files.import' },
  'files.export': { weight: 5, take: exportSheet },
  /** The day's end publishes too, and reads the pages. */
  'site.publish': {
    weight: 0.5,
    async take({ office, random, siteFolder: folder }) {
      await office.call('site.publish', { folder, language: 'de', findable: happens(random, 0.5), remember: true });
      return true;
    },
  },
} satisfies Partial<Actions>;
