import type { Turn } from '../rules/terms.ts';
import type { Colour } from '../table/ball.ts';
import type { Stance } from '../table/stance.ts';
import type { Layout } from '../table/table-types.ts';
import type { Level } from '../vocabulary.ts';

/** A stance and the press of the button that goes with it. */
export interface Stroke extends Stance {
  readonly power: number;
}

/** What anyone at the table could see. It is plain data, so that it can be sent to a worker. */
export interface PlanRequest {
  readonly level: Level;
  readonly seed: number;
  readonly layout: Layout;
  /** His own turn. */
  readonly turn: Turn;
  readonly colour: Colour;
  /** How many kicks he has had in a row. The more, the sooner he shoots. */
  readonly kicksInARow: number;
  /** There will be no other kick, as in a shoot-out or just before the whistle. */
  readonly lastChance: boolean;
}

export interface Plan {
  readonly intent: 'shot' | 'placing';
  readonly stroke: Stroke;
  /** The measure of his thinking. */
  readonly trialKicks: number;
}

export type Think = (request: PlanRequest) => Plan | Promise<Plan>;
