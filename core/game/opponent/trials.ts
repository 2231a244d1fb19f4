import { createRandom, type Random } from '../../random.ts';
import { type Enough, type Trial, TrialTable } from '../table/trial.ts';
import { shaken } from './hand-noise.ts';
import { layoutsOf, type PlanRequest, type Stroke } from './plan-types.ts';
import type { Skill } from './skills.ts';

/** A candidate stroke. A shot's worth is its chance of scoring, and a placing kick's is in goals. */
export interface RatedStroke {
  readonly stroke: Stroke;
  readonly worth: number;
}

/** A rule of thumb counts for as much as this many trial kicks. */
const ESTIMATE_WEIGHT = 3;

/** No kick depends on an earlier one, so one scratch table serves for all his thinking. */
let scratch: TrialTable | undefined;

/** The thinking for one kick: a scratch table, and a limited number of trial kicks on it. */
export class Trials {
  readonly request: PlanRequest;
  readonly skill: Skill;
  readonly random: Random;
  used = 0;

  constructor(request: PlanRequest) {
    this.request = request;
    this.skill = request.skill;
    this.random = createRandom(request.seed);
  }

  get left(): number {
    return this.skill.trialKicks - this.used;
  }

  /** Tries a stroke with his own hand errors, so that he comes to prefer strokes that forgive them. */
  attempt(stroke: Stroke, enough?: Enough): Trial {
    const { turn } = this.request;
    const layouts = layoutsOf(this.request);
    const layout = { ...(layouts[this.used % layouts.length] ?? this.request.layout), ball: this.request.layout.ball };
    const { power, ...stance } = shaken(stroke, this.skill.tremor, this.random);
    const kickers = { ...layout.kickers, [turn.side]: { kind: 'at-ball', ...stance, ball: turn.at, held: false } };
    this.used++;
    scratch ??= new TrialTable();
    return scratch.kick({ ...layout, kickers }, turn.side, power, enough);
  }

  /** Spends each trial on the candidate that looks best so far, and returns the one that is best at the end. */
  choose<T extends RatedStroke>(candidates: readonly T[], most: number, tryOut: (candidate: T) => number): T {
    const records = candidates.map((candidate) => ({
      candidate,
      total: candidate.worth * ESTIMATE_WEIGHT,
      count: ESTIMATE_WEIGHT,
    }));
    const mean = ({ total, count }: (typeof records)[number]): number => total / count;
    const rank = (): void => void records.sort((a, b) => mean(b) - mean(a));
    rank();
    for (let trial = 0; trial < most && records[0]; trial++) {
      records[0].total += tryOut(records[0].candidate);
      records[0].count++;
      rank();
    }
    if (!records[0]) throw new Error('There is nothing to choose from.');
    return { ...records[0].candidate, worth: mean(records[0]) };
  }
}
