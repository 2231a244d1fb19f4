import { z } from 'zod';
import { doubleKnockout, doubleKnockoutStage } from './double-knockout.ts';
import { knockout, knockoutStage } from './knockout.ts';
import { openEvening, openEveningStage } from './open-evening.ts';
import { roundRobin, roundRobinStage } from './round-robin.ts';
import type { StageFormat } from './stage-format.ts';
import { swiss, swissStage } from './swiss.ts';

export const stageSchema = z.discriminatedUnion('kind', [
  roundRobinStage,
  swissStage,
  knockoutStage,
  doubleKnockoutStage,
  openEveningStage,
]);
export type Stage = z.output<typeof stageSchema>;
export type StageKind = Stage['kind'];
type StageOf = { [One in Stage as One['kind']]: One };

/** A kind of stage that is missing here fails the type check. */
const FORMATS: { readonly [Kind in StageKind]: (stage: StageOf[Kind]) => StageFormat } = {
  'round-robin': roundRobin,
  swiss,
  knockout,
  'double-knockout': doubleKnockout,
  'open-evening': openEvening,
};

export const STAGE_KINDS: readonly StageKind[] = stageSchema.options.map(({ shape }) => shape.kind.value);

export const formatOf = <Kind extends StageKind>(stage: StageOf[Kind] & { kind: Kind }): StageFormat =>
  FORMATS[stage.kind](stage);

export const hasTable = (stage: Stage): boolean => formatOf(stage).hasTable;

export const isInGroups = (stage: Stage | undefined): boolean => stage !== undefined && formatOf(stage).groups > 1;
