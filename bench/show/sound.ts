import { extname } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { PLACES, sceneSettings } from '../../core/api/scene-settings.ts';
import { appPath } from '../../electron/paths.ts';
import { chromiumOptions } from '../../scripts/app/chromium.ts';
import { atMost, below, type Measurement } from '../measurement.ts';

/** In decibels below full scale. */
const SILENCE = -55;
/** Playwright answers every request to it, so nothing listens there. */
const ORIGIN = 'http://localhost';

interface Verdict {
  readonly peak: number;
  readonly longestSilence: number;
  readonly seconds: number;
}

/** Loads the measuring module as `window.measuring`. It starts a worker, so it has to come from an address. */
async function loadMatchSound(page: Page): Promise<void> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: {
      write: false,
      rolldownOptions: {
        input: appPath('renderer/game/scene/measuring/match-sound.ts'),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'measuring.js' },
      },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  await page.route('**', (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const file = files.find(({ fileName }) => fileName === path);
    const body = file ? Buffer.from(file.type === 'chunk' ? file.code : file.source) : '';
    return route.fulfill({ body, contentType: extname(path) === '.js' ? 'text/javascript' : 'text/html' });
  });
  await page.goto(ORIGIN);
  await page.evaluate(`import('/measuring.js').then((module) => { window.measuring = module; })`);
}

const decibels = (level: number): number => 20 * Math.log10(level);

export async function measureSound(): Promise<Measurement[]> {
  const browser = await chromium.launch(chromiumOptions);
  try {
    const page = await browser.newPage();
    await loadMatchSound(page);
    await page.evaluate(`measuring.recordMatch('club', 1).then((frames) => { window.match = frames; })`);
    const hear = (listening: object): Promise<Verdict> =>
      page.evaluate(
        `measuring.renderMatch(match, ${JSON.stringify(listening)})
          .then((sound) => measuring.judge(sound, ${10 ** (SILENCE / 20)}))`,
      );
    const measurements: Measurement[] = [];
    for (const place of PLACES) {
      const standard = await hear(sceneSettings.parse({ place }));
      const full = await hear({ place, volume: 1, crowdVolume: 1, favourite: 'home' });
      measurements.push(
        below(
          `A whole match's sound, ${place}: highest sample, dB of full scale`,
          decibels(Math.max(standard.peak, full.peak)),
          0,
          `${Math.round(full.seconds)} s at full volumes; ${decibels(standard.peak).toFixed(1)} at the standard ones`,
        ),
        atMost(
          `A whole match's sound, ${place}: longest silence, s`,
          Math.max(standard.longestSilence, full.longestSilence),
          1,
          `under ${SILENCE} dB of full scale in windows of 50 ms, at standard and at full volumes`,
        ),
      );
    }
    return measurements;
  } finally {
    await browser.close();
  }
}
