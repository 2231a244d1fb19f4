import { handicapsAt, suggestedSteps } from '../../core/game/rules/handicap-slider.ts';
import { type BySide, bySide } from '../../core/vocabulary.ts';
import { onAllCores, seedsFrom } from '../cores.ts';
import { createPerson, PERSON, personWith } from '../fairness/person.ts';
import { decided, playSeriesMatch, record, type SeriesMatch, winPercent } from '../fairness/series.ts';
import { type Measurement, median, within } from '../measurement.ts';

/** He plans and holds the mouse like the scripted person, with 3° of error on top, and reacts in 450 ms. */
const createChild = personWith({ aimError: (3 * Math.PI) / 180, keeper: { ...PERSON.keeper, reaction: 0.45 } });

const CHILDREN = 100;
const FIRST_SEED = 250_001;
/** The matches whose results move the slider, and those that are then played at the step it has reached. */
const MATCHES = { finding: 3, counted: 4 } as const;

interface Child {
  readonly step: number;
  readonly first: SeriesMatch;
  readonly counted: readonly SeriesMatch[];
}

/** @public A worker finds it by its name. */
export function playChild(number: number): Child {
  // Seeds that are all odd or all even keep him on one side, as rematches do.
  let seed = number * 101;
  let steps: BySide<number> = bySide(() => 0);
  const play = (): SeriesMatch => {
    seed += 2;
    return playSeriesMatch(createChild, createPerson, seed, { handicaps: handicapsAt(steps) });
  };
  const playAndFollow = (): SeriesMatch => {
    const match = play();
    steps = suggestedSteps({ score: match.score, handicaps: handicapsAt(steps) });
    return match;
  };
  const first = playAndFollow();
  for (let played = 1; played < MATCHES.finding; played++) playAndFollow();
  return { step: steps[first.side], first, counted: Array.from({ length: MATCHES.counted }, play) };
}

/** The standard error of the share of wins, in points. One child's matches share a setting, so each child is one sample. */
function standardError(children: readonly Child[], percent: number): number {
  const excesses = children.map(({ counted }) =>
    decided(counted).length === 0 ? 0 : (winPercent(counted) - percent) * decided(counted).length,
  );
  return Math.hypot(...excesses) / decided(children.flatMap(({ counted }) => counted)).length;
}

/** Each child begins without a handicap, and takes the app's suggestion after each of three matches. */
export async function measureHandicaps(): Promise<Measurement[]> {
  const children = await onAllCores(import.meta.url, playChild, seedsFrom(FIRST_SEED, CHILDREN));
  const counted = children.flatMap((child) => child.counted);
  const [percent, steps] = [winPercent(counted), children.map(({ step }) => step)];
  const detail = [
    `±${standardError(children, percent).toFixed(1)} (standard error); ${CHILDREN} children ${record(counted)}`,
    `steps ${Math.min(...steps)} to ${Math.max(...steps)}, median ${median(steps)}`,
    `their first matches, without a handicap: ${record(children.map(({ first }) => first))}`,
  ].join('; ');
  return [within('a child with the suggested handicap, % of decided matches won', percent, [35, 65], detail)];
}
