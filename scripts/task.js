import { spawnSync } from 'node:child_process';
import { ensureChromium } from './launcher/browser.js';
import { unlinkTemporaryClone } from './launcher/git-install.js';
import { binOf } from './launcher/packages.js';
import { launch } from './launcher/set-up.js';
import { root } from './launcher/system.js';

/**
 * @typedef {import('./launcher/set-up.js').Needs & { chromium?: boolean, steps: (args: string[]) => string[][] }} Task
 * Each step is a script and its arguments. A failed step fails the task, but the others still run.
 */

/** @type {Task['steps']} */
const unitTests = (args) => [[binOf('vitest'), 'run', ...args]];
/** @type {Task['steps']} */
const appTests = (args) => [[binOf('@playwright/test', 'playwright'), 'test', ...args]];

/** @type {Task['steps']} */
function tests(args) {
  if (args.length === 0) return [...unitTests([]), ...appTests([])];
  return args.some((arg) => /^e2e|\.spec\b/.test(arg)) ? appTests(args) : unitTests(args);
}

const everything = { build: true, typeScript: true, chromium: true };

/** @type {Record<string, Task>} */
const TASKS = {
  build: { build: true, steps: () => [] },
  lint: {
    steps: (args) => [[binOf('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', ...args], [binOf('knip')]],
  },
  typecheck: { steps: () => [[binOf('typescript', 'tsc'), '-b']] },
  test: { ...everything, steps: tests },
  bench: { ...everything, steps: (args) => [['bench/run.ts', ...args]] },
  icon: { ...everything, steps: () => [['scripts/draw-icon.ts']] },
  dist: { build: true, steps: (args) => [[binOf('electron-builder'), '--publish', 'never', ...args]] },
  'try-installs': { ...everything, steps: () => [['scripts/try-installs.ts']] },
};

const [name = '', ...args] = process.argv.slice(2);
const task = TASKS[name];
if (!task) throw new Error(`The tasks are ${Object.keys(TASKS).join(', ')}.`);

await launch(task, async () => {
  if (process.env.npm_lifecycle_event === 'prepare') unlinkTemporaryClone();
  if (task.chromium) await ensureChromium();
  const env = { ...process.env, TIPP_CLUB_BUILT: task.build ? '1' : '' };
  for (const step of task.steps(args)) {
    if (spawnSync(process.execPath, step, { cwd: root, env, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
});
