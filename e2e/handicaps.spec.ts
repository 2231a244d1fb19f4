import { gamepad, plugInGamepads } from './gamepads.ts';
import { SMALL_PICTURE, scoreOn, useShortMatches } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';
import { unfoldSetup } from './support/setup.ts';

test.use({ viewport: SMALL_PICTURE });

test('a gamepad sets a handicap, which shows beside the score, and takes the suggestion into the rematch', async ({
  app,
}) => {
  await useShortMatches(app, 1);
  await plugInGamepads(app, 1);
  const page = await app.open('/play');
  const pad = gamepad(page, 0);
  await unfoldSetup(page, pad.choose);
  const home = page.getByRole('region', { name: 'Home side' });
  await pad.choose(home.getByRole('radio', { name: 'Beginner' }));
  await pad.tap('down');
  const slider = home.getByRole('slider', { name: 'Handicap' });
  for (let step = 0; step < 9; step++) await pad.tap('right');
  await expect(slider).toHaveValue('9');
  await expectAccessible(page);
  await pad.tap('Start');

  await expect(scoreOn(page)).toHaveText('3:0');
  await expect(page.getByText('Handicap 9 · 3 goals of start').first()).toBeVisible();
  const fullTime = page.getByRole('dialog');
  await expect(async () => {
    await pad.tap('A');
    await expect(fullTime).toContainText('For a closer match: Handicap 7 for Player 1.', { timeout: 300 });
  }).toPass({ intervals: [0] });

  await pad.tap('Y');
  await expect(page.getByText('Handicap 7 · 2 goals of start').first()).toBeVisible();
  await expect(scoreOn(page)).toHaveText('2:0');
});
