import { createRandom, type Random } from '../random.ts';
import { type End, otherEnd } from '../table/dimensions.ts';
import { createTrialTable, type Enough, type Trial } from '../table/trial.ts';
import { shaken } from './hand-noise.ts';
import type { PlanRequest, Stroke } from './plan-types.ts';
import { SKILLS, type Skill } from './skills.ts';

/** A stroke under consideration. Its worth is counted in goals to be expected. */
export interface Option {
  readonly stroke: Stroke;
  readonly worth: number;
}

/** A rule of thumb counts for as much as this many trial kicks. */
const HUNCH = 1.5;

/** One spell of thinking: a scratch table, and a limited number of trial kicks on it. */
export class Rehearsal {
  readonly request: PlanRequest;
  readonly skill: Skill;
  readonly random: Random;
  /** The end that he attacks. */
  readonly end: End;
  used = 0;
  readonly #table = createTrialTable();

  constructor(request: PlanRequest) {
    this.request = request;
    this.skill = SKILLS[request.level];
    this.random = createRandom(request.seed);
    this.end = request.turn.side === 'home' ? otherEnd(request.layout.homeEnd) : request.layout.homeEnd;
  }

  get left(): number {
    return this.skill.trialKicks - this.used;
  }

  /** Tries a stroke with his own unsteady hand, so that he comes to prefer what forgives. */
  attempt(stroke: Stroke, enough?: Enough): Trial {
    const { layout, turn } = this.request;
    const { power, ...stance } = shaken(stroke, this.skill.tremor, this.random);
    const kickers = { ...layout.kickers, [turn.side]: { kind: 'at-ball', ...stance, ball: turn.at, held: false } };
    this.used++;
    return this.#table.kick({ ...layout, kickers }, turn.side, power, enough);
  }

  /** Spends each trial on whichever option looks best so far, and gives the one that stands up to that. */
  choose<T extends Option>(options: readonly T[], trials: number, tryOut: (option: T) => number): T | null {
    const records = options.map((option) => ({ option, total: option.worth * HUNCH, count: HUNCH }));
    const mean = ({ total, count }: (typeof records)[number]): number => total / count;
    const rank = (): void => void records.sort((a, b) => mean(b) - mean(a));
    rank();
    for (let trial = 0; trial < trials && records[0]; trial++) {
      records[0].total += tryOut(records[0].option);
      records[0].count++;
      rank();
    }
    return records[0] ? { ...records[0].option, worth: mean(records[0]) } : null;
  }

  dispose(): void {
    this.#table.dispose();
  }
}
