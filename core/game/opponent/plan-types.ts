import type { Turn } from '../rules/turn.ts';
import type { Colour } from '../table/ball.ts';
import type { Stance } from '../table/stance.ts';
import type { TableLayout } from '../table/table-types.ts';
import type { Skill } from './skills.ts';

/** A stance, with the power of the kick. */
export interface Stroke extends Stance {
  readonly power: number;
}

/** The planner's input: only what a person could see too. It is plain data, so that it can go to a worker. */
export interface PlanRequest {
  readonly skill: Skill;
  readonly seed: number;
  readonly layout: TableLayout;
  /** The ways in which a moving defence may stand at the strike. Without any, he plans against `layout`. */
  readonly expected?: readonly TableLayout[];
  /** His own turn. */
  readonly turn: Turn;
  readonly colour: Colour;
  /** There will be no other kick, as in a shoot-out or just before the whistle. */
  readonly lastChance: boolean;
}

/** The tables that a plan has to allow for. */
export const layoutsOf = ({ layout, expected }: Pick<PlanRequest, 'layout' | 'expected'>): readonly TableLayout[] =>
  expected?.length ? expected : [layout];

export interface Plan {
  readonly intent: 'shot' | 'placing';
  readonly stroke: Stroke;
  /** The chance of a goal that he gives a shot. A set piece has none. */
  readonly chance?: number;
  /** How many kicks he tried on the scratch table. */
  readonly trialKicks: number;
}

export type Think = (request: PlanRequest) => Plan | Promise<Plan>;
