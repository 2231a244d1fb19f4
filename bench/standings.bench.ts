import { TIEBREAKS } from '../core/club/competitions/rules.ts';
import { type Meeting, standings } from '../core/club/competitions/standings.ts';
import { createRandom } from '../core/random.ts';
import { atMost, type Measurement, medianMs } from './measurement.ts';
import { withPeers } from './peers.ts';

interface Peers {
  InMemoryDatabase: new () => { setData(data: object): void };
  BracketsManager: new (
    storage: object,
  ) => {
    get: {
      finalStandings(
        stage: number,
        options: { rankingFormula(row: { wins: number; draws: number }): number },
      ): Promise<{ points: number }[]>;
    };
  };
}

const PLAYERS = 128;
const RUNS = 41;

function league(ids: readonly number[]): Meeting<number>[] {
  const random = createRandom(1);
  return ids.flatMap((home) =>
    ids.slice(home + 1).map((away) => ({
      home,
      away,
      goals: { home: random.integer(0, 6), away: random.integer(0, 6) },
      fouls: { home: random.integer(0, 2), away: random.integer(0, 2) },
    })),
  );
}

function peerData(ids: readonly number[], meetings: readonly Meeting<number>[]): object {
  const side = (id: number | null, score: number, against: number): object => ({
    id,
    score,
    result: score > against ? 'win' : score < against ? 'loss' : 'draw',
  });
  return {
    participant: ids.map((id) => ({ id, tournament_id: 0, name: `Player ${id}` })),
    stage: [{ id: 0, tournament_id: 0, type: 'round_robin', number: 1, settings: { groupCount: 1, size: ids.length } }],
    group: [{ id: 0, stage_id: 0, number: 1 }],
    round: [],
    match: meetings.map(({ home, away, goals }, id) => ({
      id,
      stage_id: 0,
      group_id: 0,
      status: 4,
      opponent1: side(home, goals.home, goals.away),
      opponent2: side(away, goals.away, goals.home),
    })),
    match_game: [],
  };
}

export function measure(): Promise<Measurement[]> {
  return withPeers({ 'brackets-manager': '1.11.1', 'brackets-memory-db': '1.0.6' }, async (peers: Peers) => {
    const ids = Array.from({ length: PLAYERS }, (_, id) => id);
    const meetings = league(ids);
    const storage = new peers.InMemoryDatabase();
    storage.setData(peerData(ids, meetings));
    const manager = new peers.BracketsManager(storage);
    const theirs = (): Promise<{ points: number }[]> =>
      manager.get.finalStandings(0, { rankingFormula: ({ wins, draws }) => 2 * wins + draws });
    const ours = (): { points: number }[] =>
      standings(ids, meetings, {
        points: [2, 1, 0],
        tiebreaks: ['head-to-head', ...TIEBREAKS.filter((rule) => rule !== 'head-to-head')],
      });
    if ((await theirs()).some(({ points }, at) => points !== ours()[at]?.points))
      throw new Error('The two tables differ.');
    const [ourMs, peerMs] = [await medianMs(RUNS, ours), await medianMs(RUNS, theirs)];
    const detail = `${ourMs.toFixed(1)} ms against ${peerMs.toFixed(1)} ms by points alone`;
    return [
      atMost(
        "Standings of 8,128 matches with all tie-breaks, as a share of brackets-manager's time",
        ourMs / peerMs,
        1,
        detail,
      ),
    ];
  });
}
