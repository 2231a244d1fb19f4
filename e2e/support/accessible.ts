import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Waits for the screen to load, and fails on any serious or critical finding of axe. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.getByText('Loading…')).toBeHidden();
  // Otherwise axe opens a page of its own, which Electron cannot do.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
