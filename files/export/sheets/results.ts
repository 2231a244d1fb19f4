import type { Rules } from '../../../core/club/competitions/rules.ts';
import type { FixtureView, RoundView, SeriesView } from '../../../core/club/competitions/views/types.ts';
import { pairText, sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Language } from '../../../core/language.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { countedGoals } from '../../counted-goals.ts';
import type { PrintCell, PrintTable, Shapes } from '../document.ts';
import { isVaried, tabulate } from '../fields.ts';
import { isolated, shortDay, wordsIn } from '../words.ts';
import { fixtureFields, type Listed, resultText, sideNames } from './fixture-fields.ts';
import { type Printed, printTable, soft, strong } from './printing.ts';

/** Fixtures that stand under one caption: a round, or a meeting of two teams. */
export interface FixtureGroup {
  readonly stage: string;
  readonly caption: string;
  readonly fixtures: readonly FixtureView[];
  readonly resting: readonly string[];
}

const isMatch = ({ status }: FixtureView): boolean => status !== 'bye';

export function roundGroups(rounds: readonly RoundView[], language: Language): FixtureGroup[] {
  const hasStages = isVaried(rounds.map(({ stageName }) => inWords(stageName, language)));
  return rounds.map(({ stageName, name, fixtures, resting }) => {
    const byes = fixtures
      .filter((fixture) => !isMatch(fixture))
      .flatMap(({ home, away }) => home.name ?? away.name ?? []);
    return {
      stage: inWords(stageName, language),
      caption: hasStages ? `${inWords(stageName, language)} · ${inWords(name, language)}` : inWords(name, language),
      fixtures: fixtures.filter(isMatch),
      resting: [...resting.map((entrant) => entrant.name), ...byes],
    };
  });
}

/** The games of each meeting between teams. */
export function meetingGroups(rounds: readonly RoundView[], language: Language): FixtureGroup[] {
  return rounds.flatMap(({ fixtures }) =>
    fixtures
      .filter(({ games }) => games.length > 0)
      .map((meeting) => {
        const stage = sideNames(meeting, language).join(' – ');
        const line = `${stage} ${resultText(meeting, language) ?? ''}`.trim();
        return { stage, caption: `${inWords(meeting.title, language)}: ${line}`, fixtures: meeting.games, resting: [] };
      }),
  );
}

/** It leaves out the score of the series, which an import of the chat would take for the match's. */
function seriesRemark({ bestOf, match, isReplay, decides }: SeriesView, language: Language): string | null {
  const parts = [
    bestOf > 1 && translate(language, 'series:match', { match, bestOf }),
    isReplay && translate(language, 'series:replay'),
    bestOf > 1 && decides && translate(language, 'series:decided'),
  ].filter(Boolean);
  return parts.length > 0 ? `(${parts.join(', ')})` : null;
}

/** A walkover names the goals that it counts for, since nothing else in the line says who won. */
function chatLine(fixture: FixtureView, rules: Rules, language: Language): string {
  const [home, away] = sideNames(fixture, language).map(isolated);
  const awarded = fixture.score ? null : countedGoals(fixture, rules);
  const result = fixture.absent === 'both' ? '0:0' : awarded && pairText(awarded);
  const remark = fixture.series && seriesRemark(fixture.series, language);
  return [`${home} – ${away}`, result, resultText(fixture, language), remark].filter(Boolean).join(' ');
}

function sideCell(fixture: FixtureView, side: Side, language: Language): PrintCell {
  const text = inWords(sideLabel(fixture, side), language);
  if (fixture[side].name === null) return soft(text);
  return fixture.winner === side ? strong(text) : { text };
}

function appointmentText({ date, time, venue, fate }: FixtureView, language: Language): string {
  if (!date) return fate === 'postponed' ? wordsIn(language).postponed : '';
  return [[shortDay(date, language), time].filter(Boolean).join(' '), venue].filter(Boolean).join(' · ');
}

/** The date, time and venue that most of a group's fixtures share. It goes into the group's caption. */
function usualAppointment({ fixtures }: FixtureGroup, language: Language): string {
  const alike = Map.groupBy(fixtures, (fixture) => appointmentText(fixture, language));
  return alike.has('') ? '' : ([...alike].find(([, { length }]) => 2 * length > fixtures.length)?.[0] ?? '');
}

/** What tells each fixture of a group from the others: "Group A", "Third place", a date. */
function asidesOf(group: FixtureGroup, language: Language): Map<FixtureView, string> {
  const { fixtures } = group;
  const titles = [...new Set(fixtures.map(({ title }) => inWords(title, language)))].map((title) => title.split(' · '));
  const shared = titles[0]?.filter((part) => titles.every((parts) => parts.includes(part))) ?? [];
  const usual = usualAppointment(group, language);
  const asideOf = (fixture: FixtureView): string => {
    const own = inWords(fixture.title, language)
      .split(' · ')
      .filter((part) => !shared.includes(part));
    const appointment = appointmentText(fixture, language);
    return [...own, appointment !== usual && appointment].filter(Boolean).join(' · ');
  };
  return new Map(fixtures.map((fixture) => [fixture, asideOf(fixture)]));
}

function tableOf(group: FixtureGroup, asides: Map<FixtureView, string> | null, language: Language): PrintTable {
  const words = wordsIn(language);
  const columns: Printed<FixtureView>[] = [
    asides !== null && {
      header: words.note,
      align: 'left',
      width: 74,
      cell: (fixture) => soft(asides.get(fixture) ?? ''),
    },
    { header: words.home, align: 'right', cell: (fixture) => sideCell(fixture, 'home', language) },
    {
      header: words.result,
      align: 'center',
      width: 76,
      cell: (fixture) => strong(resultText(fixture, language) ?? '–'),
    },
    { header: words.away, align: 'left', cell: (fixture) => sideCell(fixture, 'away', language) },
  ];
  const caption = [group.caption, usualAppointment(group, language)].filter(Boolean).join(' · ');
  return { ...printTable(caption, group.fixtures, columns), footnote: restingLine(group, language) };
}

const restingLine = ({ resting }: FixtureGroup, language: Language): string | undefined =>
  resting.length > 0 ? `${wordsIn(language).rests}: ${resting.join(', ')}` : undefined;

export function fixtureShapes(allGroups: readonly FixtureGroup[], rules: Rules, language: Language): Shapes {
  const groups = allGroups.filter(({ fixtures }) => fixtures.length > 0);
  const listed: Listed[] = groups.flatMap(({ stage, fixtures }) => fixtures.map((fixture) => ({ fixture, stage })));
  // Data lists only known sides: "Winner of match 5" would come back from an import as a player.
  const paired = listed.filter(({ fixture }) => fixture.home.name !== null && fixture.away.name !== null);
  return {
    ...tabulate(paired, fixtureFields(listed, rules, language)),
    blocks: () => {
      const asides = new Map(groups.flatMap((group) => [...asidesOf(group, language)]));
      const shown = [...asides.values()].some(Boolean) ? asides : null;
      return [{ kind: 'fixtures', tables: groups.map((group) => tableOf(group, shown, language)) }];
    },
    chat: () =>
      groups.map((group) =>
        [
          group.caption,
          group.fixtures.map((fixture) => chatLine(fixture, rules, language)),
          restingLine({ ...group, resting: group.resting.map(isolated) }, language) ?? [],
        ].flat(),
      ),
  };
}
