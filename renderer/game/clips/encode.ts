import { AudioBufferSource, BufferTarget, CanvasSource, Output } from 'mediabunny';
import type { ClipFormat } from './formats.ts';
import { CLIP } from './measures.ts';

interface Film {
  readonly canvas: HTMLCanvasElement;
  readonly frames: number;
  readonly sound: AudioBuffer;
  /** Paints the frame of that number on the canvas. If it throws, the encoders are closed and nothing is kept. */
  paint(frame: number): Promise<void>;
}

/** The bytes of the video file. A frame's time follows from its number alone, however long it took to paint. */
export async function encode({ canvas, frames, sound, paint }: Film, format: ClipFormat): Promise<Uint8Array> {
  const { frameRate } = CLIP;
  const output = new Output({ format: format.container, target: new BufferTarget() });
  const [video, audio] = [new CanvasSource(canvas, format.video), new AudioBufferSource(format.audio)];
  output.addVideoTrack(video, { frameRate });
  output.addAudioTrack(audio);
  try {
    await output.start();
    await audio.add(sound);
    audio.close();
    for (let frame = 0; frame < frames; frame++) {
      await paint(frame);
      await video.add(frame / frameRate, 1 / frameRate);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Uint8Array(output.target.buffer ?? []);
}
