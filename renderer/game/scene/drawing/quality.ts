import type { Quality } from '../../../../core/api/scene-settings.ts';
import type { Graphics } from './graphics-card.ts';

export interface Detail {
  /** The most pixels drawn. For a larger window the picture is scaled up. */
  readonly pixels: number;
  /** Without a graphics card, smoothing edges takes three times as long as all the rest. */
  readonly antialias: boolean;
  /** The number of vertices in a limb's cross-section. */
  readonly roundness: number;
  readonly anisotropy: number;
  /** The felt's nap, varnish and the room's reflection, which each cost work at every pixel. */
  readonly fineSurfaces: boolean;
  /** The room is drawn with so many lines, and blurred with so many samples a pixel. */
  readonly backdrop: { readonly lines: number; readonly taps: number };
  /** Whether a picture that nobody plays, such as a replay, is sharp only round the ball. */
  readonly depthOfField: boolean;
}

export const DETAILS: Readonly<Record<Quality, Detail>> = {
  low: {
    pixels: 1920 * 1080,
    antialias: false,
    roundness: 10,
    anisotropy: 1,
    fineSurfaces: false,
    backdrop: { lines: 216, taps: 6 },
    depthOfField: false,
  },
  medium: {
    pixels: 2560 * 1440,
    antialias: true,
    roundness: 16,
    anisotropy: 4,
    fineSurfaces: true,
    backdrop: { lines: 324, taps: 12 },
    depthOfField: false,
  },
  high: {
    pixels: 3840 * 2160,
    antialias: true,
    roundness: 28,
    anisotropy: 16,
    fineSurfaces: true,
    backdrop: { lines: 480, taps: 40 },
    depthOfField: true,
  },
};

/** Where the automatic quality starts. */
export const firstQuality = (graphics: Graphics): Quality => (graphics === 'software' ? 'low' : 'high');
