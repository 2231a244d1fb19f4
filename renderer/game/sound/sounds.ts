/** What the table, the referee and the shot clock sound like. */
export const EFFECTS = [
  'foot',
  'figure',
  'keeper',
  'hand',
  'felt',
  'rail',
  'post',
  'bar',
  'net',
  'swing',
  'tick',
  'pip',
  'whistle',
  'period-whistle',
  'final-whistle',
] as const;
export type Effect = (typeof EFFECTS)[number];

/** What the crowd does at one moment. */
export const REACTIONS = ['cheer', 'gasp', 'groan', 'applause'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What goes on all the time: the empty room, the crowd's talk, and its calls when it is excited. */
export const LOOPS = ['room', 'murmur', 'clamour'] as const;
export type Loop = (typeof LOOPS)[number];

/** `echo` is the room's answer to a click, from which its reverberation is worked out. */
export type Sound = Effect | Reaction | Loop | 'echo';

export const isReaction = (sound: Sound): sound is Reaction => REACTIONS.some((reaction) => reaction === sound);

/** A sound to be played once. */
export interface Cue {
  readonly sound: Effect | Reaction;
  /** From 0 to 1. */
  readonly loudness: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** Below 1 it is slower and deeper. */
  readonly speed: number;
}

export const cue = (sound: Cue['sound'], loudness = 1, pan = 0, speed = 1): Cue => ({ sound, loudness, pan, speed });
