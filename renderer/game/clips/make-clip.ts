import type { NamedFile } from '../../../core/api/desktop.ts';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { Language } from '../../../core/language.ts';
import { refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { DETAILS, type Detail } from '../scene/drawing/quality.ts';
import { withOffscreenTable } from '../scene/offscreen.tsx';
import { renderSound } from '../sound/render.ts';
import type { Orbit } from '../viewer/orbit.ts';
import { MARGINS, type Reel } from '../viewer/reel.ts';
import { Screening } from '../viewer/screening.ts';
import { encode } from './encode.ts';
import { chooseFormat } from './formats.ts';
import { CLIP } from './measures.ts';
import { untilDrawn } from './pacing.ts';
import { drawTitles, loadFonts } from './titles.ts';
import { clipName, titlesOf } from './wording.ts';

/** Fine surfaces hardly show on a phone, and without a graphics card they would more than double the time. */
const DETAIL: Detail = { ...DETAILS.medium, fineSurfaces: false };

export interface ClipOrder {
  readonly reel: Reel;
  /** The free camera, or null for the directed one. */
  readonly orbit: Orbit | null;
  readonly settings: SceneSettings;
  readonly calm: boolean;
  readonly language: Language;
}

interface Making {
  readonly canvas: HTMLCanvasElement;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** Renders a reel frame by frame into a video with sound. Once the signal has aborted, it rejects. */
export async function makeClip(order: ClipOrder, { canvas, signal, onProgress }: Making): Promise<NamedFile> {
  const { reel, orbit, settings, calm, language } = order;
  const { width, height, frameRate } = CLIP;
  // Keeping this canvas off the graphics card gives the encoder the same pixels on every system.
  const pen = Object.assign(canvas, { width, height }).getContext('2d', { alpha: false, willReadFrequently: true });
  if (!pen) throw refusal('clip-interrupted');
  const { model, playback } = Object.assign(new Screening(reel, orbit), { calm });
  const frames = Math.round(playback.seconds * frameRate);

  const sound = await renderSound(playback.timeline, frames / frameRate, settings, reel.favourite);
  const format = await chooseFormat(sound);
  await loadFonts(reel.moments.map((moment) => titlesOf(moment, reel.teams, language)));
  signal.throwIfAborted();

  const table = {
    scene: { model, calm, place: settings.place, host: settings.host, detail: DETAIL },
    kits: bySide((side) => reel.teams[side].kit),
    ball: settings.ballColours,
    size: { width, height },
    margins: MARGINS,
  };
  const bytes = await withOffscreenTable(table, ({ context, draw }) => {
    const paint = async (frame: number): Promise<void> => {
      draw(frame / frameRate);
      await untilDrawn(context);
      signal.throwIfAborted();
      pen.drawImage(context.canvas, 0, 0);
      if (context.isContextLost()) throw refusal('clip-interrupted');
      drawTitles(pen, titlesOf(playback.moment, reel.teams, language));
      onProgress(frame / frames);
    };
    return encode({ canvas, frames, sound, paint }, format);
  });
  signal.throwIfAborted();
  return { name: clipName(reel, format.container.fileExtension.slice(1), language), bytes };
}
