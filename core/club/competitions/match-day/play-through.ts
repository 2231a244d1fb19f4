import type { Random } from '../../../random.ts';
import type { PlayerId } from '../../people/player.ts';

/** Plays the rest of an event through on paper. Times are minutes of play from now on. */

export interface PaperMatch {
  /** Whom it keeps from playing elsewhere. */
  readonly people: readonly PlayerId[];
  /** More than one for a series. It can be a fraction. */
  readonly matches: number;
}

export interface PaperRound {
  readonly waiting: readonly PaperMatch[];
  /** `spent` is how long a match has been at its table. It is negative until the day's start. */
  readonly underWay: readonly (PaperMatch & { readonly spent: number })[];
  /** How many tables it can use. Where rounds overlap, that holds for all of them together. */
  readonly wide: number;
  readonly opensAt: number;
}

interface PaperCompetition {
  /** How many tables its people can keep busy. */
  readonly most: number;
  readonly reserved: number;
  readonly opensAt: number;
  readonly referees: readonly PlayerId[];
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

export interface PaperDay {
  /** When the first waiting match of each round was called. */
  readonly starts: ReadonlyMap<PaperRound, number>;
  /** By day from 0, the end of the last match that began on it. */
  readonly ends: ReadonlyMap<number, number>;
}

/** Steps of this size spread any number of turns evenly between 0 and 1, beginning in the middle. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
export const spread = (turn: number): number => (0.5 + turn * GOLDEN) % 1;

/** A free table looks no further through a group's rounds for two free players. */
const ROUNDS_IN_SIGHT = 5;

interface Lane {
  readonly stage: PaperStage;
  /** The rounds that have matches left to call, with those. */
  readonly rounds: { readonly round: PaperRound; waiting: PaperMatch[] }[];
  atTables: number;
}

class PaperHall implements PaperDay {
  readonly starts = new Map<PaperRound, number>();
  readonly ends = new Map<number, number>();
  readonly #lanes: Map<PaperStage, Lane>;
  readonly #byCompetition: Map<PaperCompetition, Lane[]>;
  /** The earliest end first. */
  readonly #running: { readonly end: number; readonly lane: Lane; readonly people: readonly PlayerId[] }[] = [];
  readonly #busy = new Set<PlayerId>();
  readonly #tables: number;
  readonly #nights: readonly number[];
  readonly #random: Random;

  constructor(stages: readonly PaperStage[], tables: number, nights: readonly number[], random: Random) {
    const laneOf = (stage: PaperStage): Lane => ({
      stage,
      rounds: stage.rounds.flatMap((round) =>
        round.waiting.length + round.underWay.length > 0 ? { round, waiting: [...round.waiting] } : [],
      ),
      atTables: 0,
    });
    this.#lanes = new Map(stages.map((stage) => [stage, laneOf(stage)]));
    this.#byCompetition = Map.groupBy(this.#lanes.values(), ({ stage }) => stage.competition);
    this.#tables = tables;
    this.#nights = nights;
    this.#random = random;
  }

  play(): this {
    for (const lane of this.#lanes.values())
      for (const [turn, { spent, people, matches }] of lane.stage.rounds
        .flatMap(({ underWay }) => underWay)
        .entries()) {
        const longer = lane.stage.lengths.filter((length) => length > spent);
        const left = (longer[Math.floor(spread(turn) * longer.length)] ?? spent) - Math.max(0, spent);
        this.#seat(lane, people, Math.max(0, -spent), left + this.#lengthOf(lane, matches - 1, turn));
      }
    for (let now = 0; Number.isFinite(now); ) {
      for (const { lane, people } of this.#running.splice(
        0,
        this.#running.findLastIndex(({ end }) => end <= now) + 1,
      )) {
        lane.atTables--;
        for (const id of people) this.#busy.delete(id);
      }
      const opensAt = Math.min(...[...this.#lanes.values()].map((lane) => this.#call(lane, now)));
      now = Math.min(opensAt, this.#running[0]?.end ?? Number.POSITIVE_INFINITY);
    }
    return this;
  }

  #lengthOf({ stage: { lengths } }: Lane, matches: number, turn: number): number {
    let total = 0;
    for (let match = 0; match < matches; match++) {
      const share = match === 0 ? spread(turn) : this.#random.next();
      total += Math.min(1, matches - match) * (lengths[Math.floor(share * lengths.length)] ?? 0);
    }
    return total;
  }

  #seat(lane: Lane, people: readonly PlayerId[], start: number, length: number): void {
    const day = this.#nights.filter((night) => night <= start).length;
    this.ends.set(day, Math.max(this.ends.get(day) ?? 0, start + length));
    // A match that has begun is played out that evening.
    const end = Math.min(start + length, this.#nights[day] ?? Number.POSITIVE_INFINITY);
    this.#running.splice(this.#running.findLastIndex((one) => one.end <= end) + 1, 0, { end, lane, people });
    for (const id of people) this.#busy.add(id);
    lane.atTables++;
  }

  #freeFor(competition: PaperCompetition, now: number): number {
    const used = (own: readonly Lane[] = []): number => own.reduce((sum, lane) => sum + lane.atTables, 0);
    let free = this.#tables - this.#running.length;
    for (const [other, own] of this.#byCompetition)
      if (other !== competition && other.reserved > 0 && other.opensAt <= now && !own.every(isOver))
        free -= Math.max(0, other.reserved - used(own));
    return Math.min(
      Math.max(free, Number(this.#running.length === 0)),
      competition.most - used(this.#byCompetition.get(competition)),
    );
  }

  #refereeAmong(referees: readonly PlayerId[]): PlayerId[] {
    const first = Math.floor(this.#random.next() * referees.length);
    for (let at = 0; at < referees.length; at++) {
      const id = referees[(first + at) % referees.length] ?? 0;
      if (!this.#busy.has(id)) return [id];
    }
    return [];
  }

  /** Takes out up to `room` matches whose players are free. As in the hall, enough people are kept back to referee. */
  #choose(waiting: PaperMatch[], room: number, { referees }: PaperCompetition): PaperMatch[] {
    const chosen: PaperMatch[] = [];
    let spare: number | undefined;
    for (let at = waiting.length - 1; at >= 0 && chosen.length < room; at--) {
      const match = waiting[at];
      if (!match || match.people.some((id) => this.#busy.has(id))) continue;
      if (referees.length > match.people.length) {
        spare ??= referees.filter((id) => !this.#busy.has(id)).length;
        spare -= match.people.length + 1;
        if (spare < 0) break;
      }
      for (const id of match.people) this.#busy.add(id);
      chosen.push(...waiting.splice(at, 1));
    }
    return chosen;
  }

  /** Returns when its next round opens, if it waits for that. */
  #call(lane: Lane, now: number): number {
    const { rounds, stage } = lane;
    if (!stage.feeders.every((feeder) => isOver(this.#lanes.get(feeder)))) return Number.POSITIVE_INFINITY;
    while (rounds[0]?.waiting.length === 0 && (stage.overlaps || lane.atTables === 0)) rounds.shift();
    for (const open of rounds.slice(0, stage.overlaps ? ROUNDS_IN_SIGHT : 1)) {
      const { round } = open;
      if (open.waiting.length > 0 && round.opensAt > now) return round.opensAt;
      const room = Math.min(this.#freeFor(stage.competition, now), round.wide - lane.atTables);
      const turn = open.waiting.length - 1;
      for (const [at, { people, matches }] of this.#choose(open.waiting, room, stage.competition).entries()) {
        if (!this.starts.has(round)) this.starts.set(round, now);
        const referee = this.#refereeAmong(stage.competition.referees);
        this.#seat(lane, [...people, ...referee], now, this.#lengthOf(lane, matches, turn - at));
      }
    }
    return Number.POSITIVE_INFINITY;
  }
}

const isOver = (lane?: Lane): boolean =>
  !lane || (lane.atTables === 0 && lane.rounds.every(({ waiting }) => waiting.length === 0));

/** Gives each free table to the first of the stages that has a match ready. `nights` are the times at which one day gives way to the next. */
export const playThrough = (
  stages: readonly PaperStage[],
  tables: number,
  nights: readonly number[],
  random: Random,
): PaperDay => new PaperHall(stages, tables, nights, random).play();
