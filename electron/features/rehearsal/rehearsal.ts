import { setImmediate } from 'node:timers/promises';
import type { Command } from '../../../core/club/competitions/changes/command.ts';
import type { Competition } from '../../../core/club/competitions/competition.ts';
import { madeUpScore } from '../../../core/club/competitions/made-up-score.ts';
import { dayInHall, firstDayOf } from '../../../core/club/competitions/match-day/due.ts';
import { afterPlaying, daysOf, dayTimesOf, MINUTE_MS } from '../../../core/club/competitions/schedule.ts';
import type { Setup } from '../../../core/club/competitions/setup.ts';
import { type FixtureState, isAtTable, isEntrant } from '../../../core/club/competitions/state/fixture-state.ts';
import { findFixture, type State, stateOf } from '../../../core/club/competitions/state/state.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { FIRST_RATING } from '../../../core/club/people/ratings.ts';
import { createRandom } from '../../../core/random.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { momentIn } from '../../../core/time-zone.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { Club } from '../../../db/club.ts';
import { clubZone } from '../../../db/club-details.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsInHall } from '../../../db/competitions/events.ts';
import { loadCompetition, loadSetup } from '../../../db/competitions/store.ts';
import { send } from '../competitions/door.ts';
import { freshSeed } from '../competitions/records.ts';
import { choresIn } from './chores.ts';

/** When a day begins that has no start of its own. */
const USUAL_START = '10:00';

interface Match {
  readonly id: number;
  readonly match: FixtureState;
}

/** A copy of the club with a time of its own, which moves on as matches are played, so that any date comes. */
export class RehearsedClub {
  readonly club: Club;
  /** The main competition. */
  readonly id: number;
  readonly name: string;
  aheadMs = 0;
  readonly now: () => number;
  #isPlaying = false;
  #isClosed = false;

  constructor({ club, id, name }: Pick<RehearsedClub, 'club' | 'id' | 'name'>, clock: () => number) {
    [this.club, this.id, this.name] = [club, id, name];
    this.now = () => clock() + this.aheadMs;
  }

  /** Goes to the start of the first day, unless that has come. */
  open(): void {
    const [first = ''] = this.#states.map(({ competition }) => competition.setup.date).sort();
    if (first > this.#today || this.#setup.schedule.start) this.#goToDay(first);
  }

  close(): void {
    this.#isClosed = true;
    this.club.close();
  }

  /** A second press while this goes on does nothing. */
  async play(toTheEnd: boolean, onChange: () => void): Promise<void> {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    try {
      do {
        await this.#playTurn().finally(onChange);
      } while (toTheEnd && !this.#isClosed && this.#states.some(({ finished }) => !finished));
    } finally {
      this.#isPlaying = false;
    }
  }

  get #states(): State[] {
    return this.club.read((db) => competitionsInHall(db, this.id).map((id) => stateOf(loadCompetition(db, id))));
  }

  get #setup(): Setup {
    return this.club.read((db) => loadSetup(db, this.id));
  }

  get #zone(): string {
    return this.club.read(clubZone);
  }

  get #today(): string {
    return dayInHall(this.#setup, { now: this.now(), zone: this.#zone });
  }

  /** False if it was refused. */
  #send(id: number, command: Command): boolean {
    try {
      return this.club.write((db) => send({ db, now: this.now() }, id, command, { agreed: 'all' })).applied;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** A break or a night is passed over, and then the matches are called that have become due. */
  #goTo(moment: number): void {
    const now = this.now();
    this.aheadMs += afterPlaying(dayTimesOf(this.#setup, this.#zone), Math.max(now, moment), 0) - now;
    for (const { competition, finished } of this.#states)
      if (competition.setup.hall.autoCall && competition.draws[0] && !finished)
        this.#send(competition.id, { kind: 'matchDay.fill' });
  }

  #goToDay(day: string): void {
    const start = daysOf(this.#setup).find(({ date }) => date === day)?.start;
    this.#goTo(momentIn(this.#zone, day, start ?? USUAL_START));
  }

  #matches(isMeant: (match: FixtureState, state: State) => boolean): Match[] {
    return this.#states.flatMap((state) =>
      state.matches.filter((match) => isMeant(match, state)).map((match) => ({ id: state.competition.id, match })),
    );
  }

  /** The matches at the tables. Where none can be called, it is the first round of those that are due. */
  #playable(): Match[] {
    const isIdle = this.#matches(isAtTable).length === 0;
    for (const { competition } of this.#states)
      if (isIdle || !competition.setup.hall.autoCall) this.#send(competition.id, { kind: 'matchDay.call' });
    const [called, today] = [this.#matches(isAtTable), this.#today];
    if (called.length > 0) return called;
    const due = this.#matches((match, state) => match.status === 'ready' && (firstDayOf(state, match) ?? '') <= today);
    const roundOf = ({ id, match: { fixture } }: Match): string => `${id} ${fixture.stage} ${fixture.round}`;
    const [first] = due.toSorted((a, b) => a.match.fixture.round - b.match.fixture.round);
    return due.filter((one) => first && roundOf(one) === roundOf(first));
  }

  /** One chore can lead to another, as a decided tie does to a held draw. */
  #doChores(id: number, today: string): void {
    const load = (): Competition => this.club.read((db) => loadCompetition(db, id));
    const before = load();
    const areDone = choresIn(stateOf(before), today).every((chore) => this.#send(id, chore));
    if (areDone && load() !== before) this.#doChores(id, today);
  }

  /** Does what the organiser would, and waits for a later day if need be. Empty once everything is finished. */
  #nextMatches(): Match[] {
    const today = this.#today;
    for (const id of this.#states.map(({ competition }) => competition.id)) this.#doChores(id, today);
    const [playable, going] = [this.#playable(), this.#states.filter(({ finished }) => !finished)];
    if (playable.length > 0 || going.length === 0) return playable;
    const days = going.flatMap((state) => [
      state.competition.setup.date,
      ...state.matches.flatMap((match) => (match.status === 'ready' && firstDayOf(state, match)) || []),
    ]);
    const [next] = days.filter((day) => day > today).sort();
    if (!next) throw refusal('rehearsal-stuck', { name: going[0]?.competition.setup.name ?? '' });
    this.#goToDay(next);
    return this.#nextMatches();
  }

  #enterResult({ id, match: { fixture } }: Match): void {
    this.club.write((db) => {
      const data = loadData(db, id);
      // A pad or the organiser may have been quicker.
      const match = findFixture(data.state, fixture.id);
      if (match?.status !== 'ready') return;
      const ratings = bySide((side) => {
        const holder = match[side];
        return (isEntrant(holder) && data.state.entrants.get(holder)?.rating) || FIRST_RATING;
      });
      const score = madeUpScore(viewFixture(data, match), ratings, createRandom(freshSeed()));
      send({ db, now: this.now() }, id, { kind: 'results.enter', fixtureId: fixture.id, ...score }, { agreed: 'all' });
    });
  }

  async #playTurn(): Promise<void> {
    const matches = this.#nextMatches();
    if (matches.length === 0) return;
    this.aheadMs += this.#setup.hall.matchMinutes * MINUTE_MS;
    for (const match of matches) {
      this.#enterResult(match);
      // Screens and phones are answered meanwhile.
      await setImmediate();
      if (this.#isClosed) return;
    }
    this.#goTo(this.now());
  }
}
