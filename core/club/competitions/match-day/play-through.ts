/** Plays the rest of an event through on paper. Times are minutes of play from now on. */

export interface PaperRound {
  /** How many matches are still to be called. */
  waiting: number;
  /** How long each match that is at a table has been there. It is negative until the day's start. */
  readonly underWay: readonly number[];
  readonly wide: number;
  readonly opensAt: number;
  /** When its first waiting match was called. */
  calledAt?: number;
}

export interface PaperStage {
  readonly competition: PaperCompetition;
  readonly feeders: readonly PaperStage[];
  readonly rounds: readonly PaperRound[];
  /** Its next round need not wait for the last match of this one. */
  readonly overlaps: boolean;
  /** The lengths that its matches have, shortest first. */
  readonly lengths: readonly number[];
}

export interface PaperCompetition {
  /** How many tables its people can keep busy. */
  readonly most: number;
  readonly reserved: number;
  readonly opensAt: number;
}

/** Steps of this size spread any number of matches evenly over the lengths, the same way each time. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const lengthOf = (lengths: readonly number[], turn: number): number | undefined =>
  lengths[Math.floor(((0.5 + turn * GOLDEN) % 1) * lengths.length)];

interface Lane {
  readonly stage: PaperStage;
  /** The first round that has a match to call or, unless rounds overlap, to finish. */
  next: number;
  atTables: number;
}

/**
 * Gives each free table to the first stage that has a match ready, and returns for each day the end of the last match
 * that begins on it. `nights` are the times at which one day gives way to the next.
 */
export function playThrough(
  stages: readonly PaperStage[],
  tables: number,
  nights: readonly number[],
): Map<number, number> {
  const lanes = new Map(stages.map((stage): [PaperStage, Lane] => [stage, { stage, next: 0, atTables: 0 }]));
  const byCompetition = Map.groupBy(lanes.values(), ({ stage }) => stage.competition);
  const running: { readonly end: number; readonly lane: Lane; readonly round: PaperRound }[] = [];
  const [ends, atTables] = [new Map<number, number>(), new Map<PaperRound, number>()];
  const count = (round: PaperRound, by = 0): number => {
    atTables.set(round, (atTables.get(round) ?? 0) + by);
    return atTables.get(round) ?? 0;
  };
  const seat = (lane: Lane, round: PaperRound, start: number, length: number): void => {
    const day = nights.filter((night) => night <= start).length;
    ends.set(day, Math.max(ends.get(day) ?? 0, start + length));
    // A match that has begun is played out that evening.
    const end = Math.min(start + length, nights[day] ?? Number.POSITIVE_INFINITY);
    running.splice(running.findLastIndex((one) => one.end <= end) + 1, 0, { end, lane, round });
    lane.atTables++;
    count(round, 1);
  };
  const isOver = (lane?: Lane): boolean => !lane || (lane.next >= lane.stage.rounds.length && lane.atTables === 0);
  const used = (own: readonly Lane[] = []): number => own.reduce((sum, lane) => sum + lane.atTables, 0);
  const freeFor = (competition: PaperCompetition, now: number): number => {
    let free = tables - running.length;
    for (const [other, own] of byCompetition)
      if (other !== competition && other.opensAt <= now && !own.every(isOver))
        free -= Math.max(0, other.reserved - used(own));
    return Math.min(
      Math.max(free, Number(running.length === 0)),
      competition.most - used(byCompetition.get(competition)),
    );
  };
  /** Returns when its next round opens, if it waits for that. */
  const call = (lane: Lane, now: number): number => {
    const { rounds, overlaps, lengths, competition, feeders } = lane.stage;
    if (!feeders.every((feeder) => isOver(lanes.get(feeder)))) return Number.POSITIVE_INFINITY;
    for (let round = rounds[lane.next]; round; round = rounds[++lane.next]) {
      if (round.waiting > 0 && round.opensAt > now) return round.opensAt;
      const room = Math.min(
        round.waiting,
        freeFor(competition, now),
        round.wide - (overlaps ? lane.atTables : count(round)),
      );
      for (let seated = 0; seated < room; seated++) {
        round.calledAt ??= now;
        seat(lane, round, now, lengthOf(lengths, --round.waiting) ?? 0);
      }
      if (round.waiting > 0 || (!overlaps && count(round) > 0)) break;
    }
    return Number.POSITIVE_INFINITY;
  };

  for (const lane of lanes.values())
    for (const round of lane.stage.rounds)
      for (const [turn, spent] of round.underWay.entries()) {
        const longer = lane.stage.lengths.filter((length) => length > spent);
        seat(lane, round, Math.max(0, -spent), (lengthOf(longer, turn) ?? spent) - Math.max(0, spent));
      }
  for (let now = 0; Number.isFinite(now); ) {
    for (const { lane, round } of running.splice(0, running.findLastIndex(({ end }) => end <= now) + 1)) {
      lane.atTables--;
      count(round, -1);
    }
    const opensAt = Math.min(...[...lanes.values()].map((lane) => call(lane, now)));
    now = Math.min(opensAt, running[0]?.end ?? Number.POSITIVE_INFINITY);
  }
  return ends;
}
