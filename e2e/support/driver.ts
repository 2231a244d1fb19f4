import type { Page } from '@playwright/test';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';

/** One run of the app on one host. */
export interface AppDriver {
  readonly page: Page;
  readonly url: string;
  readonly call: ScriptCaller;
  /** Does something that saves a file, and returns that file. */
  savedFile(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }>;
  /** Does something that asks for a file, and answers with the one at `path`. */
  chooseFile(path: string, action: () => Promise<unknown>): Promise<void>;
  /** Does something that opens the board's window, and returns its page. */
  secondWindow(action: () => Promise<unknown>): Promise<Page>;
  stop(how: { crash: boolean }): Promise<void>;
}
