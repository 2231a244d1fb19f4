import { percentTrue, playPairing, thinkingTime, winners } from './ladder/pairing.ts';
import { atMost, type Measurement, within } from './measurement.ts';

/** Within what a fair coin would show 99 times out of 100. */
function evenness(name: string, outcomes: readonly boolean[]): Measurement {
  const error = Math.round((2.58 * 50) / Math.sqrt(outcomes.length));
  return within(
    `league against league, ${name}`,
    percentTrue(outcomes),
    [50 - error, 50 + error],
    `of ${outcomes.length}`,
  );
}

export async function measure(): Promise<Measurement[]> {
  const matches = await playPairing('league', 'league');
  const goals = matches.flatMap((match) => match.goals);
  const total = matches.reduce((sum, { score }) => sum + score.home + score.away, 0);
  const seconds = matches.map((match) => match.seconds);
  const mean = (seconds.reduce((a, b) => a + b) / matches.length).toFixed(1);
  return [
    within('league against league, goals a match', total / matches.length, [4, 8], `${matches.length} matches`),
    evenness(
      '% of decided matches won by home',
      winners(matches).map(({ side }) => side === 'home'),
    ),
    evenness(
      '% of goals at the +x end',
      goals.map(({ end }) => end === 1),
    ),
    evenness(
      '% of goals by white',
      goals.map(({ colour }) => colour === 'white'),
    ),
    thinkingTime(matches, 'league'),
    atMost('slowest league match without display, s of one core', Math.max(...seconds), 10, `mean ${mean} s`),
  ];
}
