import type { Colour } from '../../core/game/table/ball.ts';
import { type Level, otherSide } from '../../core/vocabulary.ts';
import { decided, record, winPercent } from '../fairness/series.ts';
import { atLeast, atMost, type Measurement, percentile, percentTrue, sum, within } from '../measurement.ts';
import { type PlayedPairing, playPairing } from './pairing.ts';

/** Ends and colours swap together at half-time, so colours must also change between matches to tell their effects apart. */
const homeColourOf = (index: number): Colour => (index % 4 < 2 ? 'white' : 'black');

const superiority = ({ first, second, played }: PlayedPairing): Measurement =>
  atLeast(`${first} beats ${second}, % of decided matches`, winPercent(played), 70, record(played));

function colourKept(level: Level, kept: readonly boolean[], bound: typeof atLeast, limit: number): Measurement {
  const name = `${level} keeps the colour, % of placing kicks of 8 cm or more`;
  return bound(name, percentTrue(kept), limit, `${kept.length} kicks`);
}

function thinkingTime(level: Level, times: readonly number[]): Measurement {
  const name = `${level} thinks, 95th percentile in ms of processor time`;
  return atMost(name, percentile(times, 0.95), 500, `${times.length} plans`);
}

/** The target is the range in which a fair coin stays 99 times out of 100. */
function evenness(name: string, outcomes: readonly boolean[]): Measurement {
  const error = Math.round((2.58 * 50) / Math.sqrt(outcomes.length));
  const range = [50 - error, 50 + error] as const;
  return within(`league against league, % of ${name}`, percentTrue(outcomes), range, `of ${outcomes.length}`);
}

function betweenEquals({ played }: PlayedPairing): Measurement[] {
  const goals = played.flatMap((match) => match.goals);
  const goalsAMatch = sum(played, ({ score }) => score.home + score.away) / played.length;
  const wonAtHome = decided(played).map(({ score }) => score.home > score.away);
  const [atOneEnd, byWhite] = [goals.map(({ end }) => end === 1), goals.map(({ colour }) => colour === 'white')];
  const thinking = played.flatMap(({ thinkingMs }) => [...thinkingMs.home, ...thinkingMs.away]);
  const slowest = Math.max(...played.map(({ cpuSeconds }) => cpuSeconds));
  const mean = sum(played, ({ cpuSeconds }) => cpuSeconds) / played.length;
  return [
    within('league against league, goals a match', goalsAMatch, [4, 8], `${played.length} matches`),
    evenness('decided matches won by home', wonAtHome),
    evenness('goals at the +x end', atOneEnd),
    evenness('goals by white', byWhite),
    thinkingTime('league', thinking),
    atMost('slowest league match without display, s of one core', slowest, 10, `mean ${mean.toFixed(1)} s`),
  ];
}

/** Each plain level plays the plain level below it, and `league` also plays itself. */
export async function plainLevels(matches: number): Promise<Measurement[]> {
  const play = (first: Level, second: Level): Promise<PlayedPairing> =>
    playPairing(first, second, matches, 1, homeColourOf);
  const club = await play('club', 'beginner');
  const league = await play('league', 'club');
  const champion = await play('champion', 'league');
  const keptByBeginner = club.played.flatMap(({ kept, side }) => kept[otherSide(side)]);
  const keptByChampion = champion.played.flatMap(({ kept, side }) => kept[side]);
  const championsThinking = champion.played.flatMap(({ thinkingMs, side }) => thinkingMs[side]);
  return [
    ...[club, league, champion].map(superiority),
    colourKept('beginner', keptByBeginner, atMost, 65),
    colourKept('champion', keptByChampion, atLeast, 80),
    thinkingTime('champion', championsThinking),
    ...betweenEquals(await play('league', 'league')),
  ];
}
