import { test as base, expect, type Page } from '@playwright/test';
import { driveBrowser } from './browser-driver.ts';
import type { Driver } from './driver.ts';

export { expect };

/** The running app with a club of its own. `page` is a new one after each restart. */
export class App {
  readonly folder: string;
  readonly #start: () => Promise<Driver>;
  readonly #allowed: RegExp[] = [];
  readonly #errors: string[] = [];
  #driver!: Driver;

  constructor(folder: string, start: () => Promise<Driver>) {
    this.folder = folder;
    this.#start = start;
  }

  get page(): Page {
    return this.#driver.page;
  }

  get unexpectedErrors(): string[] {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  readonly call: Driver['call'] = (name, input) => this.#driver.call(name, input);
  readonly savedFile: Driver['savedFile'] = (action) => this.#driver.savedFile(action);
  readonly chooseFile: Driver['chooseFile'] = (path, action) => this.#driver.chooseFile(path, action);

  /** Shows a route such as `/players`. */
  async open(route = '/'): Promise<Page> {
    await this.page.goto(`${this.#driver.url}#${route}`);
    return this.page;
  }

  /** Ends the app, or kills it, and starts it again on the same club. */
  async restart({ crash = false, route = '/' } = {}): Promise<Page> {
    await this.#driver.stop({ crash });
    await this.start();
    return this.open(route);
  }

  /** Lets console errors pass that the test provokes on purpose. */
  allowErrors(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async start(): Promise<void> {
    this.#driver = await this.#start();
    const context = this.page.context();
    context.on('weberror', (error) => this.#errors.push(String(error.error().stack)));
    context.on('console', (message) => message.type() === 'error' && this.#errors.push(message.text()));
  }

  stop(): Promise<void> {
    return this.#driver.stop({ crash: false });
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({ context }, use, testInfo) => {
    const folder = testInfo.outputPath('club');
    const app = new App(folder, () => driveBrowser(folder, context));
    await app.start();
    await use(app);
    const errors = app.unexpectedErrors;
    await app.stop();
    expect(errors, 'errors in the console').toEqual([]);
  },
  page: ({ app }, use) => use(app.page),
});
