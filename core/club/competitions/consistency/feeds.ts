import { intakeOf } from '../state/intake.ts';
import type { State } from '../state/state.ts';
import { sameEntrants } from '../state/tie-settler.ts';
import { demand } from './values.ts';

/** A later stage has those who got through, unless the organiser has let its draw stand or it waits for a result. */
export function checkFeeds(state: State): void {
  for (const stage of state.stages.slice(1)) {
    const { draw, index } = stage;
    if (!draw || draw.kept || draw.held) continue;
    const { isFinal, qualifiers } = intakeOf(state, stage);
    const [due, drawn] = [qualifiers, draw.qualifiers].map((list) => list.map(({ entrant }) => entrant));
    demand(isFinal && sameEntrants(due ?? [], drawn ?? []), 'feed', { number: index + 1 });
  }
}
