import type { Entry } from '../../api/competitions.ts';
import { checkedName } from '../../club/player.ts';
import { type Competition, FIXTURE_IDS_PER_COMPETITION, type Setup } from '../competition.ts';
import { drawFirstStage, undrawStage } from '../draw/draw-stage.ts';
import { checkStages, type Stage } from '../format.ts';
import { type Rules, withRules } from '../rules.ts';
import { planView } from '../views/overview.ts';
import type { Sheet } from '../views/sheet.ts';
import { joined, say } from '../wording.ts';
import { type Change, refusal } from './change.ts';
import { checkEntrants, newEntrants, type Register } from './entries.ts';

const MAX_DRAWN_MATCHES = 200_000;

export function checkSize(setup: Setup, entrants: number): void {
  const { matches } = planView(setup, entrants);
  if (matches <= MAX_DRAWN_MATCHES || setup.imported) return;
  throw refusal(
    'too-many-matches',
    `This format would have ${matches} matches; the most is ${MAX_DRAWN_MATCHES}.`,
    `Dieser Modus hätte ${matches} Spiele; möglich sind höchstens ${MAX_DRAWN_MATCHES}.`,
  );
}

export const emptyCompetition = (id: number, setup: Setup): Competition => ({
  id,
  setup,
  entrants: [],
  draws: [],
  decisions: [],
  fixtures: [],
  nextFixtureId: id * FIXTURE_IDS_PER_COMPETITION + 1,
});

export function openCompetition(empty: Competition, entries: readonly Entry[], register: Register): Change {
  const { setup } = empty;
  checkStages(setup.stages);
  const entrants = newEntrants(entries, setup, [], register);
  checkEntrants(entrants, register.roster);
  checkSize(setup, entrants.length);
  return {
    competition: drawFirstStage({ ...empty, entrants }, setup.seed),
    text: say(
      `Drawn with ${entrants.length} entrants and the draw number ${setup.seed}`,
      `Mit ${entrants.length} Teilnehmern und der Loszahl ${setup.seed} ausgelost`,
    ),
  };
}

/** What a stage's draw rests on: not its name, nor how many Swiss rounds follow. */
const layoutOf = (stage: Stage | undefined): string =>
  JSON.stringify(stage, [
    'kind',
    'groups',
    'legs',
    'places',
    'secondFinal',
    'draw',
    'feed',
    'take',
    'from',
    'perGroup',
    'bestNext',
  ]);

function withStages(competition: Competition, stages: readonly Stage[]): Competition {
  checkStages(stages);
  const before = competition.setup.stages;
  const changed = [...before.keys()].filter((index) => layoutOf(before[index]) !== layoutOf(stages[index]));
  if (changed.includes(0) && competition.setup.imported) {
    throw refusal(
      'imported-format',
      'The fixtures of an imported league cannot be drawn again.',
      'Die Begegnungen einer importierten Liga lassen sich nicht neu auslosen.',
    );
  }
  const setup = { ...competition.setup, stages };
  checkSize(setup, competition.entrants.length);
  const cleared = changed.reduce(undrawStage, competition);
  const reformed = { ...cleared, setup, draws: stages.map((_, index) => cleared.draws[index] ?? null) };
  return changed.includes(0) ? drawFirstStage(reformed, competition.draws[0]?.seed ?? setup.seed) : reformed;
}

export function changeSetup(
  { state }: Sheet,
  changes: { name?: string; date?: string; rules?: Partial<Rules>; stages?: readonly Stage[] },
): Change {
  const before = state.competition.setup;
  const competition = changes.stages ? withStages(state.competition, changes.stages) : state.competition;
  const setup = {
    ...competition.setup,
    name: checkedName(changes.name ?? before.name),
    date: changes.date ?? before.date,
    rules: withRules(before.rules, changes.rules),
  };
  const differs = (key: keyof Setup): boolean => JSON.stringify(setup[key]) !== JSON.stringify(before[key]);
  const parts = [
    differs('name') && say(`Renamed to “${setup.name}”`, `Umbenannt in „${setup.name}“`),
    differs('date') && say(`Date set to ${setup.date}`, `Datum auf ${setup.date} gesetzt`),
    differs('rules') && say('Rules changed', 'Regeln geändert'),
    differs('stages') && say('Format changed', 'Modus geändert'),
  ].filter((part) => !!part);
  return { competition: parts.length > 0 ? { ...competition, setup } : state.competition, text: joined(parts, '; ') };
}
