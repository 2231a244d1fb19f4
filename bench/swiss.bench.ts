import { pairSwiss, type SwissPlayer } from '../core/club/competitions/draw/swiss-pairing.ts';
import { createRandom } from '../core/random.ts';
import { atLeast, atMost, type Measurement, medianMs, sum } from './measurement.ts';
import { withPeers } from './peers.ts';

interface Peers {
  Swiss(
    players: { id: number; score: number; avoid: number[] }[],
    round: number,
  ): { player1: number; player2: number }[];
}

const ROUND = 7;
/** A longer pause of the main process would be noticed in the window. */
const RESPONSIVE_MS = 200;

/** The table before the measured round, best first. */
function playedTable(size: number): SwissPlayer[] {
  const random = createRandom(size);
  const table = Array.from({ length: size }, (_, at) => ({
    id: at + 1,
    points: 0,
    opponents: new Set<number>(),
    byes: 0,
    homeLead: 0,
  }));
  const byId = new Map(table.map((player) => [player.id, player]));
  for (let round = 1; round < ROUND; round++) {
    for (const pair of pairSwiss(table).pairs) {
      const [home, away] = pair.map(({ id }) => byId.get(id));
      if (!home || !away) continue;
      const points = 1 + Math.sign(random.integer(0, 6) - random.integer(0, 6));
      home.points += points;
      away.points += 2 - points;
      home.opponents.add(away.id);
      away.opponents.add(home.id);
    }
    table.sort((a, b) => b.points - a.points);
  }
  return table;
}

async function compare(peers: Peers, size: number, times: number, peerRuns: number): Promise<Measurement[]> {
  const table = playedTable(size);
  const points = new Map(table.map((player) => [player.id, player.points]));
  const gaps = (pairs: readonly (readonly number[])[]): number =>
    sum(pairs, ([one = 0, other = 0]) => Math.abs((points.get(one) ?? 0) - (points.get(other) ?? 0)));
  let peerGaps = 0;
  const ourMs = await medianMs(9, () => pairSwiss(table));
  const peerMs = await medianMs(peerRuns, () => {
    const players = table.map(({ id, points: score, opponents }) => ({ id, score, avoid: [...opponents] }));
    peerGaps = gaps(peers.Swiss(players, ROUND).map(({ player1, player2 }) => [player1, player2]));
  });
  const ourGaps = gaps(pairSwiss(table).pairs.map((pair) => pair.map(({ id }) => id)));
  const name = `Swiss round ${ROUND}, ${size.toLocaleString('en')} players`;
  return [
    atLeast(
      `${name}, times faster than tournament-pairings`,
      peerMs / ourMs,
      times,
      `${ourMs.toFixed(1)} ms against ${peerMs.toFixed(0)} ms`,
    ),
    atMost(`${name}, points between opponents, added up`, ourGaps, peerGaps, "the target is the peer's figure"),
    atMost(`${name}, pause of the main process in ms`, ourMs, RESPONSIVE_MS),
  ];
}

export function measure(): Promise<Measurement[]> {
  return withPeers({ 'tournament-pairings': '2.0.1' }, async (peers: Peers) => [
    ...(await compare(peers, 256, 3, 5)),
    ...(await compare(peers, 1024, 15, 1)),
  ]);
}
