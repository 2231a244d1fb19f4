import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import { checkedName } from '../../people/player.ts';
import { type Competition, FIXTURE_IDS_PER_COMPETITION } from '../competition.ts';
import { movedWithDate, type Today, withDaysMoved, withFixtureDatesMoved } from '../day-of-play.ts';
import { withCurrentClubs } from '../draw/clubs.ts';
import { drawFirstStage, undrawStage } from '../draw/draw-stage.ts';
import type { Entry } from '../entrant.ts';
import { awaitsDraw, fieldSize } from '../entry-list.ts';
import { paymentsOf, withPayments } from '../fees.ts';
import { checkSeries, checkStages } from '../formats/check-stages.ts';
import { feedsOf } from '../formats/feeds.ts';
import { formatOf } from '../formats/registry.ts';
import { SETUP_PARTS } from '../history.ts';
import { checkMatches, LIMITS } from '../limits.ts';
import { withRules } from '../rules.ts';
import { hasEntryList, isImported, type Setup, termsOf } from '../setup.ts';
import type { Stage } from '../stage.ts';
import { chosen } from '../usual.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { planView } from '../views/overview.ts';
import type { Change } from './change.ts';
import type { CommandOf } from './command.ts';
import { checkEntrants, newEntries, type RatedPlayers, seeded } from './entries.ts';

/** Refuses too few entrants or too many matches. An imported league's own fixtures were counted when it was imported. */
export function checkSize(setup: Setup, entrants: number): void {
  if (entrants < 2) throw refusal('entrant-count', { most: LIMITS.entrants });
  checkSeries(setup);
  for (const stage of setup.stages) formatOf(stage).matchDay?.checkEntrants(setup, entrants);
  const planned = planView(setup, entrants).stages.slice(isImported(setup) ? 1 : 0);
  checkMatches(planned.reduce((sum, { matches }) => sum + matches, 0));
}

export const emptyCompetition = (id: number, setup: Setup): Competition => ({
  id,
  setup,
  entrants: [],
  entryList: { order: [], paid: [], present: [] },
  draws: [],
  decisions: [],
  fixtures: [],
  nextFixtureId: id * FIXTURE_IDS_PER_COMPETITION + 1,
});

export function openCompetition(empty: Competition, entries: readonly Entry[], rated: RatedPlayers): Change {
  const { setup } = empty;
  checkStages(setup.stages);
  const entrants = seeded(newEntries(entries, setup, []), setup, rated);
  checkEntrants(entrants, rated.playersById);
  checkSize(setup, entrants.length);
  return {
    competition: drawFirstStage({ ...empty, entrants }, setup.seed),
    fact: { kind: 'opened', entrants: entrants.length, seed: setup.seed },
  };
}

/** The options that need a new draw when they change: all but the stage's name, its number of Swiss rounds, and how a bracket's rounds are played. */
const layoutOf = (stage: Stage | undefined): object => ({
  ...stage,
  feed: stage && feedsOf(stage),
  moreFeeds: undefined,
  name: undefined,
  seeds: stage?.draw === 'seeded' ? stage.seeds : undefined,
  bestOf: undefined,
  replay: undefined,
  reseed: undefined,
  ...(stage && formatOf(stage).roundByRound && { rounds: 0 }),
});

function withStages(competition: Competition, stages: readonly Stage[]): Competition {
  checkStages(stages);
  const before = competition.setup.stages;
  const changed = [...before.keys()].filter((index) => !dequal(layoutOf(before[index]), layoutOf(stages[index])));
  if (changed.includes(0) && isImported(competition.setup)) {
    throw refusal('imported-format');
  }
  const setup = { ...competition.setup, stages };
  checkSize(setup, Math.max(2, fieldSize(competition)));
  if (awaitsDraw(competition)) return { ...competition, setup: { ...setup, preset: null } };
  const cleared = changed.reduce(undrawStage, competition);
  const reformed = { ...cleared, setup, draws: stages.map((_, index) => cleared.draws[index] ?? null) };
  return changed.includes(0) ? drawFirstStage(reformed, competition.draws[0]?.seed ?? setup.seed) : reformed;
}

/** The days of a side competition are its event's, so they stay where they are when it alone gets another date. */
export function changeSetup(
  { state, playersById, elsewhere }: CompetitionData,
  changes: CommandOf<'competitions.update'>,
  today: Today,
  movesDays = !elsewhere?.main,
): Change {
  const before = state.competition.setup;
  if (changes.seeding && changes.seeding !== before.seeding && !awaitsDraw(state.competition))
    throw refusal('drawn-already/seeding');
  if (changes.entryTerms && !hasEntryList(before)) throw refusal('drawn-already/terms');
  if (changes.rules?.goalsOfStart && isImported(before)) throw refusal('imported-format/start');
  const { kind: _kind, entryTerms: terms, ...parts } = changes;
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  const daysFrom = (movesDays && changes.date) || before.date;
  const setup: Setup = {
    ...withDaysMoved(before, daysFrom),
    ...Object.fromEntries(given),
    ...(terms && { origin: { kind: 'entry-list', terms } }),
    category: changes.category === undefined ? before.category : (changes.category ?? undefined),
    name: checkedName(changes.name ?? before.name),
    rules: withRules(before.rules, changes.rules),
  };
  const changed = SETUP_PARTS.filter((part) =>
    part === 'entryTerms' ? !dequal(termsOf(setup), termsOf(before)) : !dequal(setup[part], before[part]),
  );
  const fact = { kind: 'setup', changed, name: setup.name, date: setup.date } as const;
  if (changed.length === 0) return { competition: state.competition, fact };
  // What was paid stays as it is when the fee changes.
  const { entryList } = state.competition;
  const paid = changed.includes('entryTerms') ? withPayments(entryList, paymentsOf(state.competition)) : entryList;
  const settings = { ...(changed.includes('seeding') ? chosen(setup, 'seeding') : setup), stages: before.stages };
  const redated = withFixtureDatesMoved(state.competition, daysFrom);
  const moved = movedWithDate(state, { ...redated, setup: settings, entryList: paid }, today);
  const competition = withCurrentClubs(moved, playersById);
  return { competition: changed.includes('stages') ? withStages(competition, setup.stages) : competition, fact };
}
