import { describe, expect, it } from 'vitest';
import { type Pose, turnToHeading, UNTURNED, vector } from '../table/space.ts';
import type { TablePoses } from '../table/table-types.ts';
import { openReplay, packReplay, replaySchema } from './replay.ts';

const at = (x: number, rotation = UNTURNED): Pose => ({ position: vector(x, 0.5, 0), rotation });

const frame = (time: number, ball: Pose, kicker: boolean) => ({
  time,
  poses: {
    ball,
    kickers: { home: kicker ? { ...at(-1), legAngle: 0.25, foot: 'lob', hand: at(-4) } : null, away: null },
    keepers: { home: at(-52), away: at(52) },
  } satisfies TablePoses,
});

const FRAMES = [frame(7, at(0), true), frame(7.5, at(0), true), frame(7.75, at(8), false), frame(8, at(8), false)];
const GOAL = { side: 'home', end: 1, strikeAt: 7.5, goalAt: 7.75 } as const;

describe('a replay', () => {
  it('gives back its frames, and the poses between them', () => {
    const replay = openReplay(packReplay(GOAL, FRAMES, []));
    expect(replay).toMatchObject({ seconds: 1, strikeAt: 0.5, goalAt: 0.75 });
    for (const { time, poses } of FRAMES) expect(replay.posesAt(time - 7)).toEqual(poses);
    expect([-1, 0.625, 9].map((time) => replay.posesAt(time).ball.position.x)).toEqual([0, 4, 8]);
  });

  it('turns the short way round', () => {
    const frames = [frame(0, at(0, turnToHeading(3)), false), frame(1, at(0, turnToHeading(-3)), false)];
    expect(Math.abs(openReplay(packReplay(GOAL, frames, [])).posesAt(0.5).ball.rotation.y)).toBeCloseTo(1);
  });

  it.each([{ goalAt: 1e12 }, { strikeAt: 1e12 }, { frames: [0, 9e15] }])(
    'is refused with %o, which would take for ever to show',
    (edit) => {
      expect(replaySchema.safeParse({ ...packReplay(GOAL, FRAMES, []), ...edit }).success).toBe(false);
    },
  );

  it('keeps the layout of version 1, which stored goals depend on', () => {
    const { tracks, frames, version } = replaySchema.parse(packReplay(GOAL, FRAMES, []));
    expect({ version, frames, channels: tracks.length }).toEqual({
      version: 1,
      frames: [0, 5000, 2500, 2500],
      channels: 55,
    });
    expect([tracks[0], tracks[7], tracks[15], tracks[48]]).toEqual([
      [0, 2, 800],
      [3, 0, 1, -3],
      [250, 0, 1, -250],
      [5200],
    ]);
  });
});
