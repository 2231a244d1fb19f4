import { bySide, SIDES } from '../../vocabulary.ts';
import type { Foot } from '../table/figures.ts';
import { type Pose, UNTURNED, ZERO } from '../table/space.ts';
import type { KickerPose, TablePoses } from '../table/table-types.ts';

/** Version 1 of a replay's frame as whole numbers. Stored replays depend on this order and these scales. */

const PER_CENTIMETRE = 100;
const PER_UNIT = 1000;

/** 0 stands for a lifted kicker. */
const FOOT_CODES: readonly (Foot | null)[] = [null, 'all-round', 'hard', 'lob'];

const NOWHERE: Pose = { position: ZERO, rotation: UNTURNED };

const poseChannels = ({ position, rotation }: Pose): number[] => [
  ...[position.x, position.y, position.z].map((value) => value * PER_CENTIMETRE),
  ...[rotation.x, rotation.y, rotation.z, rotation.w].map((value) => value * PER_UNIT),
];

const kickerChannels = (kicker: KickerPose | null): number[] => [
  FOOT_CODES.indexOf(kicker?.foot ?? null),
  ...poseChannels(kicker ?? NOWHERE),
  (kicker?.legAngle ?? 0) * PER_UNIT,
  kicker?.hand ? 1 : 0,
  ...poseChannels(kicker?.hand ?? NOWHERE),
];

export const toChannels = ({ ball, kickers, keepers }: TablePoses): number[] =>
  [
    ...poseChannels(ball),
    ...SIDES.flatMap((side) => kickerChannels(kickers[side])),
    ...SIDES.flatMap((side) => poseChannels(keepers[side])),
  ].map(Math.round);

export const CHANNELS = toChannels({
  ball: NOWHERE,
  kickers: bySide(() => null),
  keepers: bySide(() => NOWHERE),
}).length;

export function fromChannels(channels: readonly number[]): TablePoses {
  let index = 0;
  const next = (scale = 1): number => (channels[index++] ?? 0) / scale;
  const pose = (): Pose => ({
    position: { x: next(PER_CENTIMETRE), y: next(PER_CENTIMETRE), z: next(PER_CENTIMETRE) },
    rotation: { x: next(PER_UNIT), y: next(PER_UNIT), z: next(PER_UNIT), w: next(PER_UNIT) },
  });
  const kicker = (): KickerPose | null => {
    const [foot, figure, legAngle, held, hand] = [FOOT_CODES[next()], pose(), next(PER_UNIT), next(), pose()];
    return foot ? { ...figure, foot, legAngle, hand: held ? hand : null } : null;
  };
  return { ball: pose(), kickers: bySide(kicker), keepers: bySide(pose) };
}
