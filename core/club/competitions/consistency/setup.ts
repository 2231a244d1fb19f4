import type { Competition } from '../competition.ts';
import { checkSeries, checkStages } from '../formats/check-stages.ts';
import { formatOf } from '../formats/registry.ts';
import { LIMITS } from '../limits.ts';
import { isForTeams, isImported } from '../setup.ts';
import { areDistinct, demand, isDate, isName, isWhole } from './values.ts';

export function checkSetup({ setup, draws }: Competition): void {
  const { name, date, stages, playedBy, preset, roundDates = [] } = setup;
  demand(isName(name) && isName(setup.category ?? name), 'name');
  demand(isDate(date), 'date');
  checkStages(stages);
  checkSeries(setup);
  demand(!isImported(setup) || (stages[0]?.kind === 'round-robin' && !isForTeams(setup)), 'kind');
  demand(!draws[0] || playedBy.kind === 'person' || !stages.some((stage) => formatOf(stage).matchDay), 'kind');
  // A drawn competition must have no preset, since its stages would be replaced at the next change.
  demand(!preset || !draws[0], 'kind');
  const areDated = roundDates.every(
    ({ stage, round, venue }) =>
      isWhole(stage, 0, LIMITS.stages - 1) && isWhole(round, 1, LIMITS.entrants) && (venue === null || isName(venue)),
  );
  demand(areDated && areDistinct(roundDates.map(({ stage, round }) => `${stage} ${round}`)), 'round-dates');
}
