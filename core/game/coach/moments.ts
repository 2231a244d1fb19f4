import { createRandom } from '../../random.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { firstLegalWall, wallFacingBall } from '../match/positions.ts';
import { kindOfKick } from '../match/shots.ts';
import { shaken } from '../opponent/hand-noise.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { plan } from '../opponent/planner.ts';
import { shotsInSight } from '../opponent/shooting.ts';
import { goalCentre } from '../table/dimensions.ts';
import { headingTo, stepFrom, type Vector } from '../table/space.ts';
import type { Wall } from '../table/stance.ts';
import type { TrialTable } from '../table/trial.ts';
import type { LoggedPosition } from './position.ts';
import { PUPIL, tryStroke, worthOfTrial } from './worth.ts';

/** A better choice than the one made at a kick. `cost` is what the mistake cost, in expected goals. */
export type BetterPlay = { readonly cost: number } & (
  | {
      readonly kind: 'stroke';
      readonly better: Stroke;
      /** False if the better stroke is a placing kick. */
      readonly isShot: boolean;
      /** The better stroke's path, simulated without hand error or luck. The log has the path of the one played. */
      readonly path: readonly Vector[];
    }
  | { readonly kind: 'wall'; readonly better: Wall }
);

/** The better stroke must be ahead after each number of trials, and at the end by `errors` standard errors. */
const EVIDENCE = { trials: [6, 12, 24], errors: 2 } as const;
/** A mistake that costs fewer expected goals than this is not mentioned. */
const LEAST_COST = { stroke: 0.04, wall: 0.1 } as const;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Null unless the planner's stroke proves clearly better than the one played, both with a person's errors. */
export function betterStroke(table: TrialTable, position: LoggedPosition, kick: LoggedKick): BetterPlay | null {
  const seed = Math.round(kick.second * 100);
  const random = createRandom(seed);
  const { stroke: better } = plan({ ...position, skill: PUPIL, seed, colour: 'white', lastChance: false });
  const worth = (stroke: Stroke): number => {
    // The gauge stops at its end, so full power is never mistimed.
    const made = { ...shaken(stroke, PUPIL.tremor, random), ...(stroke.power === 1 && { power: 1 }) };
    return worthOfTrial(position.turn, tryStroke(table, position, made, random.integer(0, 2 ** 30)));
  };
  const leads: number[] = [];
  for (const trials of EVIDENCE.trials) {
    while (leads.length < trials) leads.push(worth(better) - worth(kick.stroke));
    if (mean(leads) < LEAST_COST.stroke) return null;
  }
  const cost = mean(leads);
  const error = Math.sqrt(mean(leads.map((lead) => (lead - cost) ** 2)) / leads.length);
  if (cost < EVIDENCE.errors * error) return null;
  const { launch, path } = tryStroke(table, position, better);
  return { kind: 'stroke', cost, better, isShot: kindOfKick(position.turn, launch) !== 'placing', path };
}

/** The walls that the coach tries. `z` is the point on the goal line that each one covers. */
const WALLS = [
  { z: 0, lying: true },
  { z: 0, lying: false },
  { z: -1.7, lying: false },
  { z: 1.7, lying: false },
] as const;

/** The legal wall that most reduces the attacker's best chance. Null unless it clearly beats the real one. */
export function betterWall({ turn, layout }: LoggedPosition): BetterPlay | null {
  const leftOpen = (away: LoggedPosition['layout']['kickers']['away']): number =>
    shotsInSight({ turn, skill: PUPIL, layout: { ...layout, kickers: { ...layout.kickers, away } } }).reduce(
      (best, { worth }) => Math.max(best, worth),
      0,
    );
  const had = leftOpen(layout.kickers.away);
  const options = WALLS.flatMap(({ z, lying }): BetterPlay[] => {
    const heading = headingTo(turn.at, { ...goalCentre(1), z });
    const better = firstLegalWall(turn, (along) => wallFacingBall(turn.at, stepFrom(turn.at, heading, along), lying));
    return better ? [{ kind: 'wall', better, cost: had - leftOpen(better) }] : [];
  });
  return options.filter(({ cost }) => cost >= LEAST_COST.wall).sort((a, b) => b.cost - a.cost)[0] ?? null;
}
