import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addSimulateCommand } from './simulate.ts';

afterEach(() => vi.restoreAllMocks());

async function simulate(options: string): Promise<string> {
  const log = vi
    .spyOn(console, 'log')
    .mockImplementation(() => undefined)
    .mockClear();
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addSimulateCommand(program);
  await program.parseAsync(['simulate', ...options.split(' ')], { from: 'user' });
  return log.mock.calls.join('\n');
}

describe('tipp-club simulate', () => {
  it('prints a record for each seed, and the same match when that seed is asked for alone', async () => {
    const records = JSON.parse(await simulate('--home beginner --away beginner --seed 7 --matches 2 --format json'));
    const pair = [expect.any(Number), expect.any(Number)];
    const counts = {
      goals: pair,
      shots: pair,
      placing_kicks: pair,
      colour_kept: pair,
      fouls: pair,
      saves: pair,
      corners: pair,
      own_goals: pair,
      spin_goals: pair,
      longest_run: pair,
    };
    expect(records).toEqual([
      { seed: 7, ...counts },
      { seed: 8, ...counts },
    ]);
    const { goals, shots } = records[1];
    expect(await simulate('--home beginner --away beginner --seed 8')).toContain(
      `Seed 8: beginner ${goals.join(':')} beginner (shots ${shots.join(':')},`,
    );
    const other = await simulate('--home beginner --away beginner --seed 8 --rules tournament --format json');
    expect(JSON.parse(other)[0]).not.toEqual(records[1]);
  });

  it('lists twelve opponents, weakest first', async () => {
    const ratings = JSON.parse(await simulate('--list --format json')).map(({ rating }) => rating);
    expect(new Set(ratings).size).toBe(12);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    expect(await simulate('--list')).toMatch(/^champion +\d+ +A crowned robot that hardly errs/m);
  });

  it.each([
    ['--home expert --away club --seed 1', 'Allowed choices are windup, '],
    ['--home club --away club --seed 1 --rules swiss', 'Allowed choices are amateur, tournament'],
    ['--home club --seed 1', "'--away <level>' not specified"],
    ['--home club --away club --seed 1.5', 'A seed is a whole number'],
    ['--home club --away club --seed 99999999999', 'A seed is a whole number'],
    ['--home club --away club --seed 1 --matches 0', 'The number of matches is a whole number from 1'],
    ['--home club --away club --seed 1 --format pdf', 'Allowed choices are text, json'],
  ])('refuses %s', async (options, cause) => {
    await expect(simulate(options)).rejects.toThrow(cause);
  });
});
