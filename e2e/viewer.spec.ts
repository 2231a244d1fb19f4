import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { gamepad, plugInGamepads } from './gamepads.ts';
import { SMALL_PICTURE } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE });

/** Lists every encoder and WebGL context that the page makes. `window.mishap` happens as the next frame is encoded. */
function keepTrack() {
  Object.assign(window, { encoders: [], contexts: new Set() });
  for (const { prototype } of [VideoEncoder, AudioEncoder]) {
    const { configure } = prototype;
    prototype.configure = function (config) {
      window.encoders.push(this);
      configure.call(this, config);
    };
  }
  const mishaps = {
    loseContext: () => [...window.contexts].at(-1).getExtension('WEBGL_lose_context').loseContext(),
    close: () => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Close').click(),
  };
  const { encode } = VideoEncoder.prototype;
  VideoEncoder.prototype.encode = function (frame, options) {
    encode.call(this, frame, options);
    mishaps[window.mishap]?.();
    window.mishap = null;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2') window.contexts.add(context);
    return context;
  };
}

const stillOpen = () => ({
  encoders: window.encoders.filter(({ state }) => state !== 'closed').length,
  contexts: [...window.contexts].filter((context) => !context.isContextLost()).length,
});

test('a goal of the first release is scrubbed, turned and saved as a clip, and broken-off clips leave nothing', async ({
  app,
}) => {
  const sample = new URL('../db/migrations/samples/format-1.tippclub.gz', import.meta.url);
  await app.call('safety.restore', { bytes: new Uint8Array(gunzipSync(readFileSync(sample))) });
  await app.call('settings.change', { section: 'appearance', fields: { language: 'en' } });
  await plugInGamepads(app, 1);
  await app.page.addInitScript(keepTrack);
  const page = await app.open('/matches/99');
  const button = (name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  const replay = page.getByRole('button', { name: /^Replay of the goal/ }).first();
  let files = 0;
  page.on('download', () => files++);
  const breakOffClip = async (mishap: string) => {
    await page.evaluate((name) => Object.assign(window, { mishap: name }), mishap);
    await button('Save clip').click();
  };

  await replay.click();
  await expect(page.getByRole('dialog', { name: 'Replay' }).getByRole('status').first()).toContainText('Goal!');
  const position = page.getByRole('slider', { name: 'Position' });
  await position.press('End');
  await expect(button('Once more')).toBeVisible();
  const seconds = Number(await position.inputValue());
  await position.press('ArrowLeft');
  await expect(button('Broadcast camera')).toBeDisabled();
  await button('Play').press('ArrowLeft');
  await expect(button('Broadcast camera')).toBeEnabled();
  await button('Broadcast camera').press('Enter');
  await expect(button('Broadcast camera')).toBeDisabled();
  await gamepad(page, 0).aimAndSqueeze(0, 0, 1);
  await expect(button('Broadcast camera')).toBeEnabled();
  await gamepad(page, 0).aimAndSqueeze(0, 0, 0);
  await expectAccessible(page);

  await breakOffClip('loseContext');
  await expect(page.getByRole('alert')).toContainText('no clip was made');

  const { name, bytes } = await app.savedFile(() => button('Save clip').click());
  expect(name).toMatch(/^Computer . \(sample\) v Computer . \(sample\) - Goal \d-\d\.(mp4|webm)$/);
  const clip = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const { packetCount, averagePacketRate } = await (await clip.getPrimaryVideoTrack())!.computePacketStats();
  expect(averagePacketRate).toBeCloseTo(30, 1);
  expect(packetCount / 30).toBeCloseTo(seconds, 1);
  expect(await (await clip.getPrimaryAudioTrack())!.computeDuration()).toBeCloseTo(seconds, 0);

  await button('Closer').click();
  await breakOffClip('close');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => page.evaluate(stillOpen)).toEqual({ encoders: 0, contexts: 0 });
  await expect(replay).toBeFocused();
  expect(files).toBeLessThanOrEqual(1);
});
