import { openEvening } from '../evening/format.ts';
import type { Stage, StageKind, StageOf } from '../stage.ts';
import { doubleKnockout } from './double-knockout.ts';
import { knockout } from './knockout.ts';
import { roundRobin } from './round-robin.ts';
import type { StageFormat } from './stage-format.ts';
import { swiss } from './swiss.ts';

/** A kind of stage that is missing here fails the type check. */
const FORMATS: { readonly [Kind in StageKind]: (stage: StageOf[Kind]) => StageFormat } = {
  'round-robin': roundRobin,
  swiss,
  knockout,
  'double-knockout': doubleKnockout,
  'open-evening': openEvening,
};

export const formatOf = <Kind extends StageKind>(stage: StageOf[Kind] & { kind: Kind }): StageFormat =>
  FORMATS[stage.kind](stage);

export const hasTable = (stage: Stage): boolean => formatOf(stage).hasTable;

export const isInGroups = (stage: Stage | undefined): boolean => stage !== undefined && formatOf(stage).groups > 1;
