import { rehearse } from '../core/game/practice/rehearsal.ts';
import { kicking, shown } from '../core/game/practice/showing.ts';
import { puzzleAt, puzzleOfDay } from '../core/game/puzzles/look-up.ts';
import { DEGREE } from '../core/game/puzzles/puzzle.ts';
import { exerciseOf } from '../core/game/puzzles/tasks.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { daysAfter, machineZone, momentIn } from '../core/time-zone.ts';
import { gamepad, plugInGamepads } from './gamepads.ts';
import { holdToKick, SMALL_PICTURE, useDevices } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE, permissions: ['clipboard-read', 'clipboard-write'] });

const TAPS = 4;

/** A noon at which a few taps to the right and full power solve the day's puzzle. The table takes its luck from the time. */
async function easyNoon() {
  await loadPhysics();
  for (let days = 0; days < 365; days++) {
    const day = daysAfter('2030-01-01', days);
    const [puzzle, noon] = [puzzleAt(puzzleOfDay(day)), momentIn(machineZone(), day)];
    const scores = (taps) => {
      const turned = ({ stance }) => kicking({ ...stance, aim: stance.aim + taps * DEGREE, power: 1 });
      const exercise = shown(exerciseOf(puzzle), (match) => turned(match.view().sides.home));
      return rehearse(exercise, noon % 2 ** 31).outcome === 'goal';
    };
    if (puzzle.task === 'one' && [TAPS - 1, TAPS, TAPS + 1].every(scores)) return { day, noon };
  }
  throw new Error('No day has such a puzzle.');
}

test('the puzzle of the day is solved by the keys, starts a streak, and its kick goes to a friend', async ({ app }) => {
  const { day, noon } = await easyNoon();
  await useDevices(app, 'keys-left', 'keys-right');
  const { id: playerId } = await app.call('players.add', { name: 'Anna' });
  await app.page.clock.setFixedTime(noon);
  const page = await app.open(`/puzzles?player=${playerId}`);
  await expect(page.getByRole('combobox', { name: 'Who practises' })).toHaveValue('Anna');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Solve it' }).click();

  await expect(page.getByText('Your ball: kick!')).toBeVisible();
  for (let tap = 0; tap < TAPS; tap++) await page.keyboard.press('KeyD');
  await holdToKick(page.getByRole('main'), 'Space', 100);
  const result = page.getByRole('dialog', { name: 'Solved!' });
  await expect(result).toContainText('Score in one ✓ Solved at try 1. Streak: 1 day.');
  expect(await app.call('practice.puzzles', { playerId, day })).toMatchObject({ streak: 1 });

  await result.getByRole('button', { name: 'Pass on your last kick' }).click();
  const passing = page.getByRole('dialog', { name: 'Beat this shot' });
  await passing.getByRole('button', { name: 'Copy' }).click();
  await expect(passing.getByRole('button', { name: 'Copied' })).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());

  await page.reload();
  await expect(page.getByRole('region', { name: 'Puzzle of the day' })).toContainText('Streak: 1 day.');
  const field = page.getByRole('textbox', { name: 'The code, or the whole message' });
  await field.fill(message.slice(0, -1));
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('a character is wrong or missing');
  await field.fill(message.toLowerCase());
  await field.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Your turn' })).toContainText(/A goal, \d+\smm from the post/);
});

test('a gamepad alone chooses who practises, and has a try at a puzzle', async ({ app }) => {
  const { id: playerId } = await app.call('players.add', { name: 'Anna' });
  await plugInGamepads(app, 1);
  const page = await app.open('/puzzles');
  const pad = gamepad(page, 0);
  await pad.choose(page.getByRole('combobox', { name: 'Who practises' }));
  await pad.choose(page.getByRole('option', { name: 'Anna' }));
  await pad.choose(page.getByRole('link', { name: 'Next puzzle' }));
  await expect(page.getByRole('region', { name: 'Anna', exact: true })).toBeVisible();
  await expect(async () => {
    await pad.aimAndSqueeze(0, 0, 1);
    await pad.aimAndSqueeze(0, 0, 0);
    expect((await app.call('practice.puzzles', { playerId, day: '2030-01-01' })).rating).not.toBe(1100);
  }).toPass({ timeout: 60_000, intervals: [500] });
});
