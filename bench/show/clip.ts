import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { MatchReport } from '../../core/game/match/report.ts';
import { simulateMatch } from '../../core/game/opponent/simulate.ts';
import { highlightsOf } from '../../core/game/show/highlights.ts';
import { momentsOf } from '../../core/game/show/moments.ts';
import { loadPhysics } from '../../core/game/table/world.ts';
import { CLIP } from '../../renderer/game/clips/measures.ts';
import { Playback } from '../../renderer/game/scene/replay/playback.ts';
import { type RunningApp, withApp } from '../../scripts/app/with-app.ts';
import { atLeast, atMost, type Measurement, percentTrue } from '../measurement.ts';
import { hasFfmpeg, pictures, probe, SAMPLE_RATE, samples } from './read-video.ts';
import { storeFriendly } from './stored-match.ts';

const SECONDS = { least: 10, most: 12 } as const;
const SLOWDOWN = 6;
/** A swinging leg changes up to 3% of the picture from one frame to the next, and a moving camera over 10%. */
const MORE_THAN_A_LEG = 0.06;
const FRAME_MS = 1000 / CLIP.frameRate;

/** The first short match whose highlights last about ten seconds. */
function findMatch(): { report: MatchReport; reel: Playback } {
  for (let seed = 1; ; seed++) {
    const report = simulateMatch({ levels: { home: 'club', away: 'club' }, seed, settings: { halfSeconds: 40 } });
    const moments = highlightsOf(momentsOf(report));
    const reel = moments.length > 1 && new Playback(moments);
    if (reel && reel.seconds >= SECONDS.least && reel.seconds <= SECONDS.most) return { report, reel };
  }
}

/** Saves the highlights from the report's page, and answers with the file and the seconds that it took. */
async function saveClip({ page, folder }: RunningApp, name: string, isFree = false): Promise<[string, number]> {
  const press = (label: string): Promise<void> => page.getByRole('button', { name: label, exact: true }).click();
  await press('Highlights');
  for (const key of ['End', 'Home']) await page.getByRole('slider').press(key);
  if (isFree) await press('Further away');
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 900_000 }), press('Save clip')]);
  const seconds = (performance.now() - start) / 1000;
  await download.saveAs(join(folder, name));
  await page.keyboard.press('Escape');
  return [join(folder, name), seconds];
}

/** The share of pixels that differ by more than an encoder's noise. */
const difference = (a: Uint8Array, b: Uint8Array | undefined): number =>
  a.reduce((count, grey, at) => count + Number(Math.abs(grey - (b?.[at] ?? -255)) > 12), 0) / a.length;

/** The first frame after `from` in which the picture moves all over. The free camera does so once the ball has left. */
function ballLeaves(frames: readonly Uint8Array[], from: number): number {
  const first = Math.ceil(from * CLIP.frameRate) + 1;
  const moving = frames.findIndex((frame, at) => at >= first && difference(frame, frames[at - 1]) > MORE_THAN_A_LEG);
  return moving / CLIP.frameRate;
}

/** The start of the first millisecond after `from` that has a fifth of the power of the loudest one near it. */
function kickSounds(sound: Float32Array, from: number): number {
  const each = SAMPLE_RATE / 1000;
  const powerAt = (ms: number): number =>
    sound.subarray(ms * each, (ms + 1) * each).reduce((total, value) => total + value ** 2, 0);
  const first = Math.round(1000 * from);
  const powers = Array.from({ length: 700 }, (_, ms) => powerAt(first + ms));
  const loudest = Math.max(...powers);
  return (first + powers.findIndex((power) => power > loudest / 5)) / 1000;
}

async function measureIn(app: RunningApp): Promise<Measurement[]> {
  const { report, reel } = findMatch();
  await app.open(await storeFriendly(app.call, report));
  const [plain, seconds] = await saveClip(app, 'plain');
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const [slow, slowSeconds] = await saveClip(app, 'slow');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  // The cheer for one moment would hide the start of the next one's kick.
  await app.call('settings.change', { section: 'scene', fields: { crowdVolume: 0 } });
  const [free] = await saveClip(app, 'free', true);

  const wanted = Math.round(reel.seconds * CLIP.frameRate);
  const [video, audio] = [probe(plain, 'v'), probe(plain, 'a')];
  const inPlace = video.times.filter((time, frame) => Math.abs(1000 * time - frame * FRAME_MS) <= 1).length;
  const kind = `${video.codec} and ${audio.codec}, ${(statSync(plain).size / 1e6).toFixed(1)} MB`;
  const [plainFrames, slowFrames, freeFrames] = [pictures(plain), pictures(slow), pictures(free)];
  const identical = plainFrames.filter((frame, at) => isDeepStrictEqual(frame, slowFrames[at]));
  const sound = samples(free);
  // A moment's first tenth of a second still has the cut in its picture, and the moment before in its sound.
  const leads = reel.starts.map(
    (start) => 1000 * (ballLeaves(freeFrames, start + 0.1) - kickSounds(sound, start + 0.1)),
  );
  return [
    atMost(
      'Frames of a clip that are missing, surplus or off their time',
      Math.max(wanted, video.times.length) - inPlace,
      0,
      `${video.times.length} frames for ${reel.seconds.toFixed(2)} s, ${kind}, made in ${seconds.toFixed(0)} s in software WebGL`,
    ),
    atMost(
      'From the sound of a kick to the first frame in which the ball has left, ms',
      Math.max(...leads.map(Math.abs)),
      Math.round(FRAME_MS),
      `${leads.map((lead) => lead.toFixed(0)).join(', ')}; a frame lasts ${FRAME_MS.toFixed(0)}`,
    ),
    atMost(
      'Difference in length between a clip’s sound and its picture, ms',
      Math.abs((1000 * sound.length) / SAMPLE_RATE - freeFrames.length * FRAME_MS),
      Math.round(FRAME_MS),
    ),
    atLeast(
      `Frames that are the same with the page’s processor ${SLOWDOWN} times slower, %`,
      percentTrue(plainFrames.map((frame, at) => difference(frame, slowFrames[at]) < 0.001)),
      100,
      `${identical.length} of ${slowFrames.length} to the last bit, made in ${slowSeconds.toFixed(0)} s`,
    ),
  ];
}

export async function measureClip(): Promise<Measurement[]> {
  if (!hasFfmpeg()) {
    const detail = 'ffprobe or ffmpeg is missing; on Debian, run `apt-get install ffmpeg`';
    return [atLeast('Clips that could be read back', 0, 1, detail)];
  }
  await loadPhysics();
  return withApp(measureIn, { viewport: { width: 1280, height: 720 } });
}
