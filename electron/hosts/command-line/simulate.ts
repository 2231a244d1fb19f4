import { type Command, InvalidArgumentError, Option } from 'commander';
import { KickCounts } from '../../../core/game/match/kick-counts.ts';
import type { MatchReport } from '../../../core/game/match/report.ts';
import { ratingOf } from '../../../core/game/opponent/ratings.ts';
import { RULE_SET_IDS, type RuleSetId } from '../../../core/game/rules/rule-sets.ts';
import { translate } from '../../../core/text/translate.ts';
import { type BySide, bySide, LEVELS, type Level } from '../../../core/vocabulary.ts';

const FORMATS = ['text', 'json'] as const;

interface SimulateOptions extends BySide<Level> {
  readonly list?: boolean;
  readonly seed: number;
  readonly matches: number;
  readonly rules: RuleSetId;
  readonly format: (typeof FORMATS)[number];
}

type Pair = readonly [home: number, away: number];

/** Scripts rely on these field names. */
interface MatchRecord {
  readonly seed: number;
  readonly goals: Pair;
  readonly shots: Pair;
  readonly placing_kicks: Pair;
  readonly colour_kept: Pair;
  readonly fouls: Pair;
  readonly saves: Pair;
  readonly corners: Pair;
  readonly own_goals: Pair;
  readonly spin_goals: Pair;
  readonly longest_run: Pair;
}

/** Seeds are mixed as 32-bit numbers, so a larger one would repeat a smaller one's match. */
const LARGEST_SEED = 2 ** 32 - 1;
const MOST_MATCHES = 10_000;

const wholeNumber =
  (what: string, least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };

const jsonLines = (records: readonly object[]): string =>
  `[\n${records.map((record) => `  ${JSON.stringify(record)}`).join(',\n')}\n]`;

const pair = ({ home, away }: BySide<number>): Pair => [home, away];

const toRecord = (seed: number, report: MatchReport, counts: KickCounts): MatchRecord => ({
  seed,
  goals: pair(report.score),
  shots: pair(report.shots),
  placing_kicks: pair(report.placingKicks),
  colour_kept: pair(report.colourKept),
  fouls: pair(bySide((side) => report.fouls.filter((foul) => foul.side === side).length)),
  saves: pair(report.saves),
  corners: pair(report.corners),
  own_goals: pair(counts.ownGoals),
  spin_goals: pair(counts.spinGoals),
  longest_run: pair(counts.longestRun),
});

function describeMatch({ home, away }: BySide<Level>, record: MatchRecord): string {
  const kept = record.colour_kept.map((count, side) => `${count}/${record.placing_kicks[side]}`).join(' and ');
  const details = `shots ${record.shots.join(':')}, colour kept ${kept}, fouls ${record.fouls.join(':')}`;
  return `Seed ${record.seed}: ${home} ${record.goals.join(':')} ${away} (${details})`;
}

function summarise(records: readonly MatchRecord[]): string {
  const count = (sign: number): number =>
    records.filter(({ goals: [home, away] }) => Math.sign(home - away) === sign).length;
  const goals = records.reduce((sum, { goals: [home, away] }) => sum + home + away, 0) / records.length;
  return `Home won ${count(1)}, drew ${count(0)} and lost ${count(-1)}, with ${goals.toFixed(1)} goals a match.`;
}

async function simulate({ home, away, seed: firstSeed, matches, rules, format }: SimulateOptions): Promise<void> {
  const { loadPhysics } = await import('../../../core/game/table/world.ts');
  const { simulateMatch } = await import('../../../core/game/opponent/simulate.ts');
  await loadPhysics();
  const levels = { home, away };
  const records: MatchRecord[] = [];
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const counts = new KickCounts();
    const report = simulateMatch({
      levels,
      seed,
      settings: { ruleSet: rules },
      onEvent: (event) => counts.note(event),
    });
    const record = toRecord(seed, report, counts);
    records.push(record);
    if (format === 'text') console.log(describeMatch(levels, record));
    else if (process.stderr.isTTY) console.error(`Played ${records.length} of ${matches}.`);
    // Rapier's leftover objects are only freed between tasks.
    await new Promise((resolve) => setImmediate(resolve));
  }
  if (format === 'json') console.log(jsonLines(records));
  else if (matches > 1) console.log(summarise(records));
}

function listOpponents({ format }: SimulateOptions): void {
  const opponents = LEVELS.map((id) => ({
    id,
    rating: ratingOf(id),
    style: translate('en', `common:levelStyles.${id}`),
  }));
  if (format === 'json') console.log(jsonLines(opponents));
  else
    for (const { id, rating, style } of opponents)
      console.log(`${id.padEnd(10)} ${String(rating).padStart(4)}  ${style}`);
}

/** The options that are required unless `--list` is given. */
const NEEDED = ['home', 'away', 'seed'];

const levelOption = (side: string): Option =>
  new Option(`--${side} <level>`, `the ${side} player's level`).choices(LEVELS);

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play whole matches between two computer opponents, without a display')
    .option('--list', 'list the opponents with their ratings, weakest first')
    .addOption(levelOption('home'))
    .addOption(levelOption('away'))
    .option('--seed <n>', 'the same seed gives the same match', wholeNumber('A seed', 0, LARGEST_SEED))
    .option(
      '--matches <n>',
      'how many to play, each with the next seed',
      wholeNumber('The number of matches', 1, MOST_MATCHES),
      1,
    )
    .addOption(new Option('--rules <set>', 'the rules to play by').choices(RULE_SET_IDS).default('amateur'))
    .addOption(new Option('--format <format>', 'how to print the results').choices(FORMATS).default('text'))
    .action((options: SimulateOptions, command: Command) => {
      if (options.list) return listOpponents(options);
      const missing = command.options.find(
        (option) => NEEDED.includes(option.name()) && command.getOptionValue(option.name()) === undefined,
      );
      return missing ? command.error(`error: required option '${missing.flags}' not specified`) : simulate(options);
    });
}
