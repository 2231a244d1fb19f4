import { afterEach, expect, test, vi } from 'vitest';
import { chooseFormat } from './formats.ts';

afterEach(() => vi.unstubAllGlobals());

/** Mediabunny remembers its answer for each bit rate and sample rate, so each system is asked about others. */
let seconds = 40;
async function formatOn(codecs: RegExp | null) {
  const duration = seconds++;
  const encoder = { isConfigSupported: async ({ codec }) => ({ supported: codecs!.test(codec) }) };
  for (const name of codecs ? ['VideoEncoder', 'AudioEncoder'] : []) vi.stubGlobal(name, encoder);
  const { container, video, audio } = await chooseFormat({
    duration,
    numberOfChannels: 2,
    sampleRate: 1000 * duration,
  });
  return `${container.fileExtension} ${video.fullCodecString ?? video.codec} ${audio.codec}`;
}

test.each([
  [/./, '.mp4 avc1.42e01f aac'],
  [/avc1|vp|opus/, '.webm vp9 opus'],
  [/mp4a|vp8|opus/, '.webm vp8 opus'],
])('a system that encodes %s saves %s', async (codecs, format) => {
  expect(await formatOn(codecs)).toBe(format);
});

test.each([null, /avc1|vp/, /avc1|opus/])('a system that encodes %s says that it makes no clip', async (codecs) => {
  await expect(formatOn(codecs)).rejects.toMatchObject({ code: 'no-video-encoder' });
});
