import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Level, SIDES, type Side } from '../../core/vocabulary.ts';
import { atLeast, atMost, type Measurement, percentile } from '../measurement.ts';
import type { MatchFigures, MatchOrder } from './match-worker.ts';

const MATCHES = 40;

/** Full matches on every core, with the two levels taking turns at home. */
export async function playPairing(first: Level, second: Level): Promise<MatchFigures[]> {
  const orders = Array.from(
    { length: MATCHES },
    (_, index): MatchOrder => ({
      seed: index + 1,
      // Ends and colours swap together at half-time, so only a change of colours between matches tells them apart.
      settings: { homeColour: index % 4 < 2 ? 'white' : 'black' },
      levels: index % 2 === 0 ? { home: first, away: second } : { home: second, away: first },
    }),
  );
  const played: MatchFigures[] = [];
  async function work(): Promise<void> {
    const worker = new Worker(new URL('./match-worker.ts', import.meta.url));
    for (let order = orders.shift(); order; order = orders.shift()) {
      worker.postMessage(order);
      const [figures] = await once(worker, 'message');
      played.push(figures);
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MATCHES) }, work));
  return played;
}

/** Gathers something from every side that a level played. */
const gather = <T>(
  matches: readonly MatchFigures[],
  level: Level,
  pick: (match: MatchFigures, side: Side) => readonly T[],
): T[] =>
  matches.flatMap((match) => SIDES.filter((side) => match.levels[side] === level).flatMap((side) => pick(match, side)));

export const percentTrue = (outcomes: readonly boolean[]): number =>
  (100 * outcomes.filter(Boolean).length) / outcomes.length;

export const winners = (matches: readonly MatchFigures[]): { readonly side: Side; readonly level: Level }[] =>
  matches
    .filter(({ score }) => score.home !== score.away)
    .map(({ score, levels }) =>
      score.home > score.away ? { side: 'home', level: levels.home } : { side: 'away', level: levels.away },
    );

export function superiority(matches: readonly MatchFigures[], stronger: Level, weaker: Level): Measurement {
  const won = winners(matches).map(({ level }) => level === stronger);
  const goals = (level: Level): number =>
    gather(matches, level, ({ score }, side) => [score[side]]).reduce((a, b) => a + b);
  const detail = `${won.length} of ${matches.length} matches decided, goals ${goals(stronger)}:${goals(weaker)}`;
  return atLeast(`${stronger} beats ${weaker}, % of decided matches`, percentTrue(won), 70, detail);
}

export function colourKept(
  matches: readonly MatchFigures[],
  level: Level,
  bound: typeof atLeast,
  limit: number,
): Measurement {
  const kept = gather(matches, level, (match, side) => match.kept[side]);
  return bound(
    `${level} keeps the colour, % of placing kicks of 8 cm or more`,
    percentTrue(kept),
    limit,
    `${kept.length} kicks`,
  );
}

export function thinkingTime(matches: readonly MatchFigures[], level: Level): Measurement {
  const times = gather(matches, level, (match, side) => match.thinkingMs[side]);
  return atMost(
    `${level} thinks, 95th percentile in ms of processor time`,
    percentile(times, 0.95),
    500,
    `${times.length} plans`,
  );
}
