import { tablesOfGroup } from '../../../core/club/competitions/match-day/group-tables.ts';
import { isImported } from '../../../core/club/competitions/setup.ts';
import { isFinished, type StageState } from '../../../core/club/competitions/state/stage-state.ts';
import { type CompetitionData, detailsIn, nameOf } from '../../../core/club/competitions/views/competition-data.ts';
import { groupName, stageName } from '../../../core/club/competitions/views/labels.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Language } from '../../../core/language.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import type { Block, PrintCell, PrintTable, Shapes } from '../document.ts';
import { tabulate } from '../fields.ts';
import { isolated, wordsIn } from '../words.ts';
import { plainName } from './finish.ts';
import { sideNames, startNote } from './fixture-fields.ts';
import { BLANK, printTable, soft, strong } from './printing.ts';

/** A larger cross table leaves no room to write in. */
const LARGEST_GROUP = 16;

interface Group {
  readonly caption: string;
  /** The first and the last table that the group plays at, if it has tables of its own. */
  readonly tables: readonly [number, number] | null;
  readonly members: readonly number[];
  /** In playing order. */
  readonly fixtures: readonly FixtureView[];
}

/** The drawn group stages that are still being played. Once all are finished, it gives all of them. */
export function stagesOnPaper({ state }: CompetitionData): StageState[] {
  const drawn = state.stages.filter(
    ({ format, draw }) => format.allMeet && draw?.groups.every(({ length }) => length <= LARGEST_GROUP),
  );
  if (isImported(state.competition.setup)) return [];
  return drawn.every(isFinished) ? drawn : drawn.filter((stage) => !isFinished(stage));
}

function groupsOf(data: CompetitionData, { index, draw }: StageState, language: Language): Group[] {
  const { stages } = data.state.competition.setup;
  const { rounds } = fixturePage(data, { stage: index });
  const byGroup = Map.groupBy(
    rounds.flatMap(({ fixtures }) => fixtures),
    ({ group }) => group,
  );
  const groups = draw?.groups ?? [];
  const namesStage = groups.length === 1 || data.state.stages.filter(({ format }) => format.allMeet).length > 1;
  return groups.map((members, group) => ({
    caption: [namesStage && stageName(stages, index), groups.length > 1 && groupName(group)]
      .flatMap((name) => (name ? inWords(name, language) : []))
      .join(' · '),
    tables: tablesOfGroup(data.state, { stage: index, group }),
    members,
    fixtures: byGroup.get(group)?.filter(({ status }) => status !== 'bye') ?? [],
  }));
}

function emptyCrossTable(data: CompetitionData, { members }: Group, language: Language): PrintTable {
  const words = wordsIn(language);
  const withClub = (id: number): string => {
    const club = detailsIn(data, id).club;
    return club ? `${plainName(data, id)}\n${club}` : nameOf(data, id);
  };
  return printTable(null, members, [
    { header: '#', meaning: words.number, align: 'center', width: 14, cell: (id) => soft(members.indexOf(id) + 1) },
    { header: words.name, align: 'left', cell: (id) => strong(withClub(id)) },
    ...members.map((other, at) => ({
      header: String(at + 1),
      align: 'center' as const,
      cell: (id: number): PrintCell => (id === other ? { text: '', tone: 'blocked' } : BLANK),
    })),
    ...[words.goals, words.short.points, words.place].map((header) => ({
      header,
      align: 'center' as const,
      width: 30,
      cell: () => BLANK,
    })),
  ]);
}

function playingOrder({ members, fixtures }: Group, language: Language): PrintTable {
  const words = wordsIn(language);
  const numberOf = (id: number | null): number => members.indexOf(id ?? 0) + 1;
  return printTable(null, fixtures, [
    { header: words.round, align: 'center', width: 28, cell: ({ round }) => soft(round) },
    {
      header: '#',
      meaning: words.number,
      align: 'center',
      width: 28,
      cell: ({ home, away }) => soft(`${numberOf(home.entrantId)}–${numberOf(away.entrantId)}`),
    },
    { header: words.home, align: 'left', cell: (fixture) => inWords(sideLabel(fixture, 'home'), language) },
    { header: words.away, align: 'left', cell: (fixture) => inWords(sideLabel(fixture, 'away'), language) },
    { header: words.result, align: 'center', width: 56, cell: () => soft(':') },
  ]);
}

function captionOf({ caption, tables }: Group, language: Language): string {
  if (!tables) return caption;
  const [first, last] = tables;
  return `${caption} · ${first === last ? `${wordsIn(language).table} ${first}` : translate(language, 'sheets:tables', { first, last })}`;
}

/** A page a group, with its playing order and an empty cross table. As data it is the playing order alone. */
export function groupSheetShapes(data: CompetitionData, language: Language): Shapes {
  const words = wordsIn(language);
  const groups = stagesOnPaper(data).flatMap((stage) => groupsOf(data, stage, language));
  const rows = groups.flatMap(({ caption, fixtures }) => fixtures.map((fixture, at) => ({ caption, fixture, at })));
  return {
    ...tabulate(rows, [
      { key: 'group', header: words.group, value: ({ caption }) => caption },
      { key: 'number', header: words.number, value: ({ at }) => at + 1 },
      { key: 'round', header: words.round, value: ({ fixture }) => fixture.round },
      { key: 'home', header: words.home, value: ({ fixture }) => fixture.home.name },
      { key: 'away', header: words.away, value: ({ fixture }) => fixture.away.name },
      { key: 'result', header: words.result, value: () => null },
    ]),
    blocks: () =>
      groups.map(
        (group): Block => ({
          kind: 'group-sheet',
          caption: captionOf(group, language),
          note: [data.state.competition.setup.name, startNote(group.fixtures, language)].filter(Boolean).join(' · '),
          crossTable: emptyCrossTable(data, group, language),
          order: playingOrder(group, language),
        }),
      ),
    chat: () =>
      groups.map(({ caption, fixtures }) => [
        caption,
        ...fixtures.map((fixture, at) => `${at + 1}. ${sideNames(fixture, language).map(isolated).join(' – ')}`),
      ]),
  };
}
