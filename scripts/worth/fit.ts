import { sum } from '../../bench/measurement.ts';
import {
  DEPTHS,
  locate,
  type PitchMap,
  PLACING_LENGTHS,
  readCurve,
  SHOT_RANGES,
  WIDTHS,
  type Worth,
  worthAt,
} from '../../core/game/opponent/position-worth.ts';
import type { Restart } from '../../core/game/rules/terms.ts';
import type { Lie } from '../../core/game/table/ball.ts';
import { goalCentre, HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import type { Foot } from '../../core/game/table/figures.ts';
import { distance } from '../../core/game/table/space.ts';
import type { Situation, Step } from './self-play.ts';

const byFoot = <T>(make: (foot: Foot) => T): Record<Foot, T> => ({
  'all-round': make('all-round'),
  hard: make('hard'),
  lob: make('lob'),
});

/** What he believes before he has played: the nearer the better, and one foot is as good as another. */
const SLOPE: PitchMap = DEPTHS.map((depth) =>
  WIDTHS.map((width) => 0.4 * Math.exp(-Math.hypot(depth - 14, width) / 35)),
);
export const FIRST_GUESS: Worth = {
  turn: SLOPE,
  shot: SLOPE,
  goal: 1,
  miss: SHOT_RANGES.map(() => 0),
  scoring: byFoot(() => SHOT_RANGES.map(() => 0.7)),
  keeping: { square: [0.8, 0.7], triangle: [0.7, 0.5] },
};

/** Each sweep carries what is known one kick further back. */
const SWEEPS = 60;
/** A figure on a map is drawn towards each neighbour as strongly as by this many turns. */
const NEIGHBOURS_PULL = 2.5;
/** What little was seen of a thing is drawn towards the usual, as strongly as by this many turns or promised goals. */
const USUAL_PULL = 8;

const rangeOf = ({ from }: Step): number => distance(from.at, goalCentre(1));

/** How much each knot has to do with a value. */
function shares(knots: readonly number[], value: number): number[] {
  const [index, share] = locate(knots, value);
  return knots.map((_, knot) => (knot === index ? 1 - share : knot === index + 1 ? share : 0));
}

/** What one step adds to a ratio, and where along the knots. */
interface Parts {
  readonly at: number;
  readonly top: number;
  readonly bottom?: number;
}

/** At each knot, the total of `top` over the total of `bottom`, among the steps near it. `usual` is what he takes it for unseen. */
function ratios(
  knots: readonly number[],
  steps: readonly Step[],
  parts: (step: Step) => Parts,
  usual: (knot: number) => number,
): number[] {
  const samples = steps.map(parts).map(({ at, top, bottom = 1 }) => ({ near: shares(knots, at), top, bottom }));
  return knots.map(
    (_, knot) =>
      (USUAL_PULL * usual(knot) + sum(samples, ({ near, top }) => (near[knot] ?? 0) * top)) /
      (USUAL_PULL + sum(samples, ({ near, bottom }) => (near[knot] ?? 0) * bottom)),
  );
}

/** Moves each figure of a map towards what the turns near it came to. */
function improved(map: PitchMap, steps: readonly Step[], cameTo: (step: Step) => number): PitchMap {
  const cells = map.map((row) => row.map(() => ({ error: 0, weight: 0 })));
  for (const step of steps) {
    const { at } = step.from;
    const error = cameTo(step) - worthAt(map, at, 1);
    const [[row, down], [column, across]] = [locate(DEPTHS, HALF_LENGTH - at.x), locate(WIDTHS, Math.abs(at.z))];
    for (const [rows, rowShare] of [1 - down, down].entries()) {
      for (const [columns, columnShare] of [1 - across, across].entries()) {
        const cell = cells[row + rows]?.[column + columns];
        if (!cell) continue;
        cell.error += rowShare * columnShare * error;
        cell.weight += rowShare * columnShare;
      }
    }
  }
  return map.map((figures, row) =>
    figures.map((figure, column) => {
      const { error = 0, weight = 0 } = cells[row]?.[column] ?? {};
      const around = [map[row - 1]?.[column], map[row + 1]?.[column], figures[column - 1], figures[column + 1]];
      const pull = NEIGHBOURS_PULL * sum(around, (other = figure) => other - figure);
      return figure + (error + pull) / (weight + 2 * NEIGHBOURS_PULL * around.length);
    }),
  );
}

function keepingOn(face: Lie['face'], steps: readonly Step[]): number[] {
  const slides = steps.filter(({ kick, to }) => kick?.intent === 'placing' && kick.face === face && !to.restart);
  const kept = sum(slides, (step) => Number(step.kept)) / Math.max(1, slides.length);
  return ratios(
    PLACING_LENGTHS,
    slides,
    (step) => ({ at: step.kick?.length ?? 0, top: Number(step.kept) }),
    () => kept,
  );
}

function scoringOf(shots: readonly Step[]): Worth['scoring'] {
  const parts = (step: Step): Parts => ({
    at: rangeOf(step),
    top: Number(step.goals === 1),
    bottom: step.kick?.promise ?? 0,
  });
  const overall = sum(shots, (step) => parts(step).top) / sum(shots, (step) => parts(step).bottom ?? 0);
  const anyFoot = ratios(SHOT_RANGES, shots, parts, () => overall);
  return byFoot((foot) =>
    ratios(
      SHOT_RANGES,
      shots.filter(({ kick }) => kick?.foot === foot),
      parts,
      (knot) => anyFoot[knot] ?? overall,
    ),
  );
}

/**
 * Finds the worth at which each turn is worth, on average, its goals and the turn after it. `latest` are the steps of
 * the latest way of playing. A shot fares the same however he came to it, so `all` steps teach him about shots.
 */
export function fitWorth(latest: readonly Step[], all: readonly Step[]): Worth {
  const shots = all.filter(({ kick }) => kick && kick.promise !== null);
  const misses = shots.filter(({ goals }) => goals < 1);
  const scoring = scoringOf(shots);
  const keeping = { square: keepingOn('square', latest), triangle: keepingOn('triangle', latest) };
  const free = latest.filter(({ from }) => !from.restart && !from.mustShoot);
  const forced = all.filter(({ from, experiment }) => !from.restart && from.mustShoot && !experiment);
  const byRestart = Map.groupBy(
    latest.filter(({ from }) => from.restart),
    ({ from }) => from.restart,
  );

  let worth: Worth = { ...FIRST_GUESS, scoring, keeping };
  let restarts = new Map<Restart | null, number>();
  const worthOf = ({ at, restart, mustShoot }: Situation): number =>
    restart ? (restarts.get(restart) ?? 0) : worthAt(mustShoot ? worth.shot : worth.turn, at, 1);
  const outcome = ({ goals, kept, to }: Step): number => goals + (kept ? 1 : -1) * worthOf(to);
  // Goals are rare, so a shot counts by what such shots bring and not by its own luck.
  function cameTo(step: Step): number {
    if (!step.kick || step.kick.promise === null) return outcome(step);
    const chance = step.kick.promise * readCurve(SHOT_RANGES, scoring[step.kick.foot], rangeOf(step));
    return chance * worth.goal + (1 - chance) * readCurve(SHOT_RANGES, worth.miss, rangeOf(step));
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    restarts = new Map([...byRestart].map(([restart, steps]) => [restart, sum(steps, cameTo) / steps.length]));
    worth = {
      ...worth,
      turn: improved(worth.turn, free, cameTo),
      shot: improved(worth.shot, forced, cameTo),
      goal: 1 - (restarts.get('kick-off') ?? 0),
      miss: ratios(
        SHOT_RANGES,
        misses,
        (step) => ({ at: rangeOf(step), top: outcome(step) }),
        () => 0,
      ),
    };
  }
  return worth;
}
