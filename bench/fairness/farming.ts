import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { LEVELS, type Level, otherSide } from '../../core/vocabulary.ts';
import { atLeast, atMost, below, type Measurement, namesOf } from '../measurement.ts';
import { CHEATS } from './cheats.ts';
import { type Challenger, playAgainst } from './players.ts';
import { bestStrategy } from './search.ts';
import { record, type SeriesMatch, winPercent } from './series.ts';
import { describeStrategy, HONEST } from './strategy.ts';

/** The opponent of the scripted player's own strength. The first figure of this part checks that. */
const EQUAL: Level = 'corkscrew';

const MATCHES = { honest: 200, neighbour: 50, best: 200, everyBall: 80, cheat: 24 } as const;

/** Honest play must be nearer to even against his equal than against the opponents above and below. */
async function neighbours(ruleSet: RuleSetId, honest: readonly SeriesMatch[]): Promise<Measurement> {
  const shares: [Level, number][] = [];
  for (const level of LEVELS.filter((_, index) => Math.abs(index - LEVELS.indexOf(EQUAL)) === 1)) {
    const played = await playAgainst(level, { strategy: HONEST }, { ruleSet, matches: MATCHES.neighbour });
    shares.push([level, winPercent(played)]);
  }
  const nearest = Math.round(Math.min(...shares.map(([, share]) => Math.abs(share - 50))));
  const others = shares.map(([level, share]) => `${share.toFixed(0)}% against ${level}`).join(', ');
  return atMost(
    `honest play against ${EQUAL}, points from even`,
    Math.abs(winPercent(honest) - 50),
    nearest,
    `${winPercent(honest).toFixed(0)}%, ${record(honest)}; ${others}`,
  );
}

/** Plays other ways than the honest one against his equal. Shares are of the decided matches. */
export async function farming(ruleSet: RuleSetId): Promise<Measurement[]> {
  const play = (player: Challenger, matches: number): Promise<SeriesMatch[]> =>
    playAgainst(EQUAL, player, { ruleSet, matches });
  const honest = await play({ strategy: HONEST }, MATCHES.honest);
  const gain = (played: readonly SeriesMatch[]): number => winPercent(played) - winPercent(honest);
  const detail = (played: readonly SeriesMatch[]): string => `${winPercent(played).toFixed(0)}%, ${record(played)}`;

  const strategy = await bestStrategy(EQUAL, ruleSet);
  const best = await play({ strategy }, MATCHES.best);
  const everyBall = await play({ strategy: { ...HONEST, range: 'shoots every ball' } }, MATCHES.everyBall);
  const measurements = [
    await neighbours(ruleSet, honest),
    atMost(
      'the best strategy, points above honest play',
      gain(best),
      15,
      `${detail(best)}; ${describeStrategy(strategy)}`,
    ),
    below('shooting every ball, points above honest play', gain(everyBall), 0, detail(everyBall)),
  ];
  for (const cheat of namesOf(CHEATS)) {
    const played = await play({ cheat }, MATCHES.cheat);
    const kicks = played.map(({ side, counts }) => counts.kicks[otherSide(side)]);
    measurements.push(
      atLeast(
        `${EQUAL}'s fewest kicks against a player ${cheat}`,
        Math.min(...kicks),
        25,
        `most ${Math.max(...kicks)}`,
      ),
      atMost(`a player ${cheat}, points above honest play`, gain(played), 0, detail(played)),
    );
  }
  return measurements;
}
