import { z } from 'zod';
import { SIDES } from '../../vocabulary.ts';
import { vectorSchema } from '../rules/terms.ts';
import { ENDS, STEP_SECONDS } from '../table/dimensions.ts';
import type { Contact, TablePoses } from '../table/table-types.ts';
import { blendPoses } from './blend.ts';
import { CHANNELS, fromChannels, toChannels } from './replay-channels.ts';

const MAX_FRAMES = 2000;
/** No release has recorded more than 4 seconds. */
const MAX_SECONDS = 10;
const TICKS_PER_SECOND = 10_000;

const timeSchema = z.number().min(0).max(MAX_SECONDS);

/** One value for each frame, stored as differences. A 0 is followed by the number of frames without a change. */
const trackSchema = z.array(z.int()).max(2 * MAX_FRAMES);

const heard = {
  type: z.literal('contact'),
  at: vectorSchema,
  strength: z.number(),
};

const contactSchema = z.union([
  z.object({ ...heard, part: z.enum(['felt', 'rail', 'post', 'bar', 'net']), side: z.null() }),
  z.object({ ...heard, part: z.enum(['foot', 'figure', 'hand', 'keeper']), side: z.enum(SIDES), moving: z.boolean() }),
]);

/** A shot as poses and contacts, so that it outlives any change to the physics. Times are seconds from its start. */
export const replaySchema = z.object({
  version: z.literal(1),
  /** The side that the goal counted for, or would have. */
  side: z.enum(SIDES),
  /** The goal that the ball went into, or was meant to. */
  end: z.literal(ENDS),
  strikeAt: timeSchema,
  /** When the ball crossed the line, or met the keeper or the woodwork. */
  goalAt: timeSchema,
  /** Each frame's time, in tenths of a millisecond after the frame before. */
  frames: z
    .array(z.int().min(0))
    .min(1)
    .max(MAX_FRAMES)
    .refine((gaps) => gaps.reduce((sum, gap) => sum + gap, 0) <= MAX_SECONDS * TICKS_PER_SECOND),
  tracks: z.array(trackSchema).length(CHANNELS),
  events: z.array(z.object({ time: timeSchema, event: contactSchema })).max(MAX_FRAMES),
});
export type Replay = z.infer<typeof replaySchema>;

export interface ReplayFrame {
  readonly time: number;
  readonly poses: TablePoses;
}

export interface TimedContact {
  readonly time: number;
  readonly event: Contact;
}

export interface OpenReplay extends Pick<Replay, 'side' | 'end' | 'strikeAt' | 'goalAt' | 'events'> {
  readonly seconds: number;
  posesAt(time: number): TablePoses;
}

const changesOf = (values: readonly number[]): number[] =>
  values.map((value, index) => value - (values[index - 1] ?? 0));

function packTrack(values: readonly number[]): number[] {
  const track: number[] = [];
  let unchanged = 0;
  for (const change of changesOf(values)) {
    if (change === 0) {
      unchanged++;
      continue;
    }
    if (unchanged > 0) track.push(0, unchanged);
    track.push(change);
    unchanged = 0;
  }
  return track;
}

function unpackTrack(track: readonly number[], frames: number): number[] {
  const values: number[] = [];
  let value = 0;
  let index = 0;
  let unchanged = 0;
  while (values.length < frames) {
    if (unchanged > 0) unchanged--;
    else {
      const change = track[index++] ?? 0;
      if (change === 0) unchanged = (track[index++] ?? frames) - 1;
      value += change;
    }
    values.push(value);
  }
  return values;
}

const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

/** The frames must be in order. The replay starts with the first of them, and earlier contacts are left out. */
export function packReplay(
  goal: Pick<Replay, 'side' | 'end' | 'strikeAt' | 'goalAt'>,
  frames: readonly ReplayFrame[],
  contacts: readonly TimedContact[],
): Replay {
  const start = frames[0]?.time ?? 0;
  const ticks = (time: number): number => Math.max(0, Math.round((time - start) * TICKS_PER_SECOND));
  const seconds = (time: number): number => ticks(time) / TICKS_PER_SECOND;
  const rows = frames.map(({ poses }) => toChannels(poses));
  return {
    version: 1,
    side: goal.side,
    end: goal.end,
    strikeAt: seconds(goal.strikeAt),
    goalAt: seconds(goal.goalAt),
    frames: changesOf(frames.map(({ time }) => ticks(time))),
    tracks: Array.from({ length: CHANNELS }, (_, channel) => packTrack(rows.map((row) => row[channel] ?? 0))),
    events: contacts
      .filter(({ time }) => time >= start)
      .map(({ time, event }) => ({
        time: seconds(time),
        event: {
          ...event,
          at: { x: hundredths(event.at.x), y: hundredths(event.at.y), z: hundredths(event.at.z) },
          strength: Math.round(event.strength),
        },
      })),
  };
}

export function openReplay({ side, end, strikeAt, goalAt, events, frames, tracks }: Replay): OpenReplay {
  let ticks = 0;
  const times = frames.map((gap) => {
    ticks += gap;
    return ticks / TICKS_PER_SECOND;
  });
  const columns = tracks.map((track) => unpackTrack(track, frames.length));
  const frameAt = (index: number): TablePoses => fromChannels(columns.map((column) => column[index] ?? 0));
  const posesAt = (time: number): TablePoses => {
    const index = Math.max(
      0,
      times.findLastIndex((start) => start <= time),
    );
    const [from = 0, to] = [times[index], times[index + 1]];
    if (to === undefined) return frameAt(index);
    return blendPoses(frameAt(index), frameAt(index + 1), Math.max(0, time - from) / (to - from || STEP_SECONDS));
  };
  return { side, end, strikeAt, goalAt, events, seconds: times.at(-1) ?? 0, posesAt };
}
