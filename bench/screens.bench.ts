import type { Page } from '@playwright/test';
import { type RunningApp, withApp } from '../scripts/app/with-app.ts';
import { numberedNames } from './competitions.ts';
import { atLeast, atMost, type Measurement, median } from './measurement.ts';

const PLAYERS = 2_000;
const LOADS = 3;
const GIVE_UP_MS = 20_000;
const SCROLLED_FRAMES = 240;

/** Each route, with the selector of an element that appears only when the screen's data has loaded. */
const SCREENS = {
  '/': 'table',
  '/players': 'table',
  '/players/1': 'table',
  '/seasons/1': 'table',
  '/competitions': 'table',
  '/competitions/new': 'textarea',
  '/competitions/4': 'input[data-score]',
  '/import': 'textarea',
  '/settings': '[role=radiogroup]',
};

/** Loads a screen in a new browser context, so that nothing is cached. */
async function coldLoadMs({ page, url }: RunningApp, route: string, selector: string): Promise<number> {
  const fresh = await page.context().browser()?.newPage();
  if (!fresh) throw new Error('The browser has gone.');
  await fresh.goto(`${url}#${route}`, { waitUntil: 'commit' });
  const milliseconds = await fresh.evaluate<number>(`(async () => {
    while (!document.querySelector('main ${selector}')) {
      if (performance.now() > ${GIVE_UP_MS}) throw new Error('${route} never showed ${selector}.');
      await new Promise(requestAnimationFrame);
    }
    return performance.now();
  })()`);
  await fresh.close();
  return milliseconds;
}

const framesASecond = (page: Page, eachFrame: string): Promise<number> =>
  page.evaluate(`(async () => {
    const start = performance.now();
    for (let frame = 0; frame < ${SCROLLED_FRAMES}; frame++) { ${eachFrame}; await new Promise(requestAnimationFrame); }
    return ${SCROLLED_FRAMES * 1000} / (performance.now() - start);
  })()`);

async function measureScreens(app: RunningApp): Promise<Measurement[]> {
  await app.call('sample.load', { language: 'en' });
  const loads: { route: string; ms: number }[] = [];
  for (const [route, selector] of Object.entries(SCREENS)) {
    const times: number[] = [];
    while (times.length < LOADS) times.push(await coldLoadMs(app, route, selector));
    loads.push({ route, ms: median(times) });
  }
  const slowest = loads.reduce((a, b) => (b.ms > a.ms ? b : a));

  await app.call('players.ensure', { people: numberedNames(PLAYERS) });
  await app.open('/players');
  await app.page.getByRole('table').waitFor();
  const still = await framesASecond(app.page, '');
  const scrolling = await framesASecond(app.page, 'document.querySelector("main table").parentElement.scrollTop += 40');
  return [
    atMost('Slowest management screen, from opening the page to usable (ms)', slowest.ms, 1_500, slowest.route),
    atLeast(
      `Scrolling ${PLAYERS} players, frame rate as a share of the page at rest`,
      scrolling / still,
      0.8,
      `${scrolling.toFixed(0)} of ${still.toFixed(0)} frames a second`,
    ),
  ];
}

export const measure = (): Promise<Measurement[]> => withApp(measureScreens, { webGl: false });
