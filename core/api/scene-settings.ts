import { z } from 'zod';
import { PRIZE_BALLS } from '../kit.ts';
import type { Level } from '../vocabulary.ts';

/** `broadcast` is directed, as on television: it follows the play. */
export const CAMERAS = ['broadcast', 'whole-table', 'overhead', 'kicker'] as const;
export type CameraName = (typeof CAMERAS)[number];

/** Lowest first. */
export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export const PLAIN_BALLS = ['black-white', 'red-yellow'] as const;
export const BALL_COLOUR_PAIRS = [...PLAIN_BALLS, ...PRIZE_BALLS] as const;
export type BallColourPair = (typeof BALL_COLOUR_PAIRS)[number];

export const PLACES = ['living-room', 'club-room', 'hall'] as const;
export type PlaceName = (typeof PLACES)[number];

export const MOTIONS = ['system', 'full', 'reduced'] as const;

export const sceneSettings = z
  .object({
    camera: z.enum(CAMERAS).default('broadcast'),
    place: z.enum(PLACES).default('club-room'),
    quality: z.enum(['auto', ...QUALITIES]).default('auto'),
    ballColours: z.enum(BALL_COLOUR_PAIRS).default('black-white'),
    volume: z.number().min(0).max(1).default(0.7),
    /** `volume` is that of the table and the referee. */
    crowdVolume: z.number().min(0).max(1).optional(),
    muted: z.boolean().default(false),
    motion: z.enum(MOTIONS).default('system'),
  })
  // Earlier releases had one volume for everything.
  .transform((settings) => ({ ...settings, crowdVolume: settings.crowdVolume ?? settings.volume }));

/** Where one match is played. */
export interface Venue {
  /** Replaces the place of the settings. */
  readonly place?: PlaceName;
  /** The computer opponent on whose own table it is played. */
  readonly host?: Level | null;
}

export type SceneSettings = z.output<typeof sceneSettings> & Pick<Venue, 'host'>;
