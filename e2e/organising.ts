import type { Locator, Page } from '@playwright/test';
import { expect } from './support/app.ts';

/** Strongest first. The stronger always wins, so no draw can lead to a tie. */
export const NAMES = 'Anna Bernd Carla Dirk Eda Finn Greta Hannes Ida Jörg Kira Łukasz Mia'.split(' ');

export const scoreFields = (within: Page | Locator): Locator => within.getByRole('textbox', { name: /^Score: / });

export const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();

export async function createCompetition(page: Page, preset: string, lines: readonly string[]): Promise<void> {
  await page.getByRole('radiogroup', { name: 'Format' }).getByText(preset, { exact: true }).click();
  await page.getByRole('textbox', { name: /^(Players|Teams)$/ }).fill(lines.join('\n'));
  await page.getByRole('button', { name: 'Draw and start' }).click();
  await expect(page.getByRole('tablist')).toBeVisible();
}

/** Types the score of the match that has the focus, with the keyboard alone, and waits until it has left its table. */
export async function typeNextScore(page: Page, { wrongWayRound = false } = {}): Promise<void> {
  // The field itself, not its label: the same two may be called again at once, for the final.
  const field = (await page.locator('input[data-score]:focus').elementHandle())!;
  const label = (await field.getAttribute('aria-label'))!;
  const [home, away] = label.replace('Score: ', '').split(' against ');
  const homeWins = NAMES.indexOf(home!) < NAMES.indexOf(away!);
  await page.keyboard.type(homeWins === wrongWayRound ? '13\n' : '31\n');
  await field.waitForElementState('hidden');
}
