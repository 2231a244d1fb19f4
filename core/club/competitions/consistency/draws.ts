import type { Competition, Draw } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { awaitsDraw } from '../entry-list.ts';
import { formatOf } from '../formats/registry.ts';
import { LIMITS } from '../limits.ts';
import { isImported } from '../setup.ts';
import type { Stage } from '../stage.ts';
import { sameEntrants } from '../state/tie-settler.ts';
import { areDistinct, demand, isWhole } from './values.ts';

type IsDrawn = (id: EntrantId) => boolean;

function checkDraw({ setup }: Competition, stage: Stage, draw: Draw, number: number, isDrawn: IsDrawn): void {
  const { seed, groups, qualifiers, adjusted, evening } = draw;
  const [members, format] = [groups.flat(), formatOf(stage)];
  demand(isWhole(groups.length, 1, format.groups) && areDistinct(members) && members.every(isDrawn), 'groups', {
    number,
  });
  const entering = qualifiers.map(({ entrant }) => entrant);
  const arePlaced = qualifiers.every(({ group, place }) => Number.isSafeInteger(group) && isWhole(place, 1));
  // The qualifiers are the groups' members, except in an imported league, which has none, and after changes by hand.
  const areMembers = isImported(setup) || (adjusted ? entering.every(isDrawn) : sameEntrants(entering, members));
  demand(Number.isSafeInteger(seed) && arePlaced && areDistinct(entering) && areMembers, 'qualifiers', { number });
  if (!evening) return;
  const areCounted = Object.entries(evening.waits).every(([id, waits]) => isDrawn(Number(id)) && isWhole(waits, 0));
  demand(stage.kind === 'open-evening' && evening.sittingOut.every(isDrawn) && areCounted, 'evening');
}

export function checkDraws(competition: Competition): void {
  const { setup, entrants, draws, decisions } = competition;
  const drawn = new Set(entrants.flatMap(({ id, undrawn }) => (undrawn ? [] : id)));
  const isDrawn: IsDrawn = (id) => drawn.has(id);
  demand(draws[0] || (awaitsDraw(competition) && drawn.size === 0), 'undrawn', { number: 1 });
  demand(draws.length <= LIMITS.stages, 'groups', { number: draws.length });
  for (const [index, draw] of draws.entries()) {
    if (!draw) continue;
    const stage = setup.stages[index];
    demand(stage, 'groups', { number: index + 1 });
    checkDraw(competition, stage, draw, index + 1, isDrawn);
  }
  for (const { stage, entrants: tied } of decisions) {
    // Someone can vanish from an imported league, with his last fixture or in a merge.
    const areKnown = isImported(setup) || tied.every(isDrawn);
    demand(draws[stage] && tied.length > 1 && areDistinct(tied) && areKnown, 'decision');
  }
}
