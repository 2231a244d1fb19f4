import type { Locator, Page } from '@playwright/test';

/** Opens what a match's set-up has folded away: controls, help, kits, doubles and the rules. */
export const unfoldSetup = (page: Page, press = (control: Locator) => control.click()): Promise<void> =>
  press(page.getByRole('button', { name: 'More options' }));
