import { test as base, expect, type Page } from '@playwright/test';
import { installedBinary } from '../../electron/hosts/command-line/electron-binary.ts';
import { driveBrowser } from './browser-driver.ts';
import type { AppDriver } from './driver.ts';
import { driveElectron } from './electron-driver.ts';

export { expect };

/** The running app with a club of its own. `page` is a new one after each restart. */
export class App {
  readonly folder: string;
  readonly #start: () => Promise<AppDriver>;
  readonly #allowed: RegExp[] = [];
  readonly #errors: string[] = [];
  #driver!: AppDriver;
  #isOpened = false;

  constructor(folder: string, start: () => Promise<AppDriver>) {
    this.folder = folder;
    this.#start = start;
  }

  get page(): Page {
    return this.#driver.page;
  }

  get unexpectedErrors(): string[] {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  readonly call: AppDriver['call'] = (name, input) => this.#driver.call(name, input);
  readonly savedFile: AppDriver['savedFile'] = (action) => this.#driver.savedFile(action);
  readonly chooseFile: AppDriver['chooseFile'] = (path, action) => this.#driver.chooseFile(path, action);
  readonly secondWindow: AppDriver['secondWindow'] = (action) => this.#driver.secondWindow(action);

  /** Shows a route such as `/players`. */
  async open(route = '/'): Promise<Page> {
    const isLoaded = this.page.url().startsWith(this.#driver.url);
    await this.page.goto(`${this.#driver.url}#${route}`);
    // Electron's window has loaded already, before any script that the test has added.
    if (!this.#isOpened && isLoaded) await this.page.reload();
    this.#isOpened = true;
    return this.page;
  }

  /** Ends the app, or kills it, and starts it again on the same club. */
  async restart({ crash = false, route = '/' } = {}): Promise<Page> {
    await this.stop({ crash });
    await this.start();
    return this.open(route);
  }

  /** Starts the app again with a module of this folder loaded into it, which gets `values` in its address. */
  async restartWith(module: string, values: Record<string, string>): Promise<void> {
    const { NODE_OPTIONS = '' } = process.env;
    process.env.NODE_OPTIONS = `${NODE_OPTIONS} --import ${new URL(`${module}?${new URLSearchParams(values)}`, import.meta.url)}`;
    await this.restart().finally(() => Object.assign(process.env, { NODE_OPTIONS }));
  }

  /** Lets console errors pass that the test provokes on purpose. */
  allowErrors(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async start(): Promise<void> {
    this.#driver = await this.#start();
    this.#isOpened = false;
    const context = this.page.context();
    context.on('weberror', (error) => this.#errors.push(String(error.error().stack)));
    context.on('console', (message) => message.type() === 'error' && this.#errors.push(message.text()));
  }

  stop({ crash = false } = {}): Promise<void> {
    return this.#driver.stop({ crash });
  }
}

async function run(app: App, use: (app: App) => Promise<void>): Promise<void> {
  await app.start();
  await use(app);
  const errors = app.unexpectedErrors;
  await app.stop();
  expect(errors, 'errors in the console').toEqual([]);
}

/** Each test runs once in the browser host and once in Electron. */
export const test = base.extend<{ app: App; electronBinary: string | undefined }>({
  // First of all fixtures, so that a skipped test starts nothing.
  electronBinary: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      if (project.name !== 'electron') return use(undefined);
      const binary = installedBinary();
      if (process.env.TIPP_CLUB_REQUIRE_ELECTRON) expect(binary, 'Electron’s binary').toBeDefined();
      base.skip(!binary, 'Electron’s binary is not installed.');
      await use(binary);
    },
    { auto: true },
  ],
  app: ({ electronBinary, context }, use, testInfo) => {
    const folder = testInfo.outputPath('club');
    const start = () => (electronBinary ? driveElectron(folder, electronBinary) : driveBrowser(folder, context));
    return run(new App(folder, start), use);
  },
  page: ({ app }, use) => use(app.page),
});
