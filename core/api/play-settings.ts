import { z } from 'zod';
import { HELP_LEVELS, matchRulesSchema } from '../game/rules/settings.ts';
import { SEAT_IDS } from './seats.ts';

/** What a key or button can stand for. Most have one meaning in attack and another in defence. */
export const ACTIONS = [
  'up',
  'left',
  'down',
  'right',
  'kick',
  'raise',
  'lower',
  'tilt-left',
  'tilt-right',
  'fine',
  'switch',
  'role',
] as const;
export type Action = (typeof ACTIONS)[number];

export const KEYBOARD_HALVES = ['keys-left', 'keys-right'] as const;
export type KeyboardHalf = (typeof KEYBOARD_HALVES)[number];

export const GAMEPADS = ['gamepad-1', 'gamepad-2', 'gamepad-3', 'gamepad-4'] as const;

export const DEVICES = [...KEYBOARD_HALVES, 'pointer', 'phone', ...GAMEPADS] as const;
export type Device = (typeof DEVICES)[number];
export type ButtonDevice = Exclude<Device, 'pointer' | 'phone'>;

/** A keyboard half or a gamepad serves one person. In contrast, several people can choose the pointer or a phone. */
export const hasButtons = (device: Device): device is ButtonDevice => device !== 'pointer' && device !== 'phone';

const keys = z.record(z.enum(ACTIONS), z.string().min(1).max(40));
const buttons = z.record(z.enum(ACTIONS), z.int().min(0).max(63));

/** Keys are physical positions (`KeyboardEvent.code`); buttons are numbered as on the standard gamepad. */
const bindingsSchema = z.object({
  'keys-left': keys.default({
    up: 'KeyW',
    left: 'KeyA',
    down: 'KeyS',
    right: 'KeyD',
    kick: 'Space',
    raise: 'KeyR',
    lower: 'KeyF',
    'tilt-left': 'KeyQ',
    'tilt-right': 'KeyE',
    fine: 'ShiftLeft',
    switch: 'KeyX',
    role: 'KeyC',
  }),
  // No second Shift: Windows swallows the release of one while the other is down.
  'keys-right': keys.default({
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    kick: 'Enter',
    raise: 'KeyI',
    lower: 'KeyK',
    'tilt-left': 'KeyJ',
    'tilt-right': 'KeyL',
    fine: 'KeyM',
    switch: 'KeyO',
    role: 'KeyP',
  }),
  gamepad: buttons.default({
    up: 12,
    left: 14,
    down: 13,
    right: 15,
    kick: 0,
    raise: 3,
    lower: 2,
    'tilt-left': 4,
    'tilt-right': 5,
    fine: 6,
    switch: 7,
    role: 1,
  }),
});
export type Bindings = z.output<typeof bindingsSchema>;

export const DEFAULT_BINDINGS: Bindings = bindingsSchema.parse({});

const controls = z.object({
  /** Absent until the person chooses one. Till then they play with the device that they arrive with. */
  device: z.enum(DEVICES).optional(),
  help: z.enum(HELP_LEVELS),
  /** They have not played a match to its end yet. */
  isNew: z.boolean().default(false),
});
export type Controls = z.output<typeof controls>;

export const playSettings = z.object({
  /** For quick matches. A fixture is played by its competition's. */
  rules: matchRulesSchema.prefault({}),
  /** The controls of the guest at each seat. A guest who plays alone is the one at `home`. */
  seats: z.partialRecord(z.enum(SEAT_IDS), controls).default({}),
  /** Each club player's own controls, by id. */
  people: z.record(z.string().regex(/^\d+$/), controls).default({}),
  replays: z.boolean().default(true),
  bindings: bindingsSchema.prefault({}),
});
export type PlaySettings = z.output<typeof playSettings>;
