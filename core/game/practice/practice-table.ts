import type { World } from '@dimforge/rapier3d-compat';
import { createRandom, type Random } from '../../random.ts';
import { SIDES, type Side } from '../../vocabulary.ts';
import type { MatchEvent } from '../match/events.ts';
import type { MatchInput } from '../match/input.ts';
import { type LoggedKick, readKicks } from '../match/kick-log.ts';
import { createMatch } from '../match/match.ts';
import type { Match, OwnMatch } from '../match/match-types.ts';
import type { MatchReport } from '../match/report.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';
import type { MatchView } from '../match/view.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { Help, MatchSettingsInput } from '../rules/settings.ts';
import type { Turn } from '../rules/turn.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import type { Ring, Spot, Vector } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';
import type { TableLayout, TablePoses } from '../table/table-types.ts';
import { type Course, type CourseProgress, count, moveOn, NO_PROGRESS, skipStation } from './course.ts';
import type { AttemptOutcome, AttemptSetup, Exercise } from './exercise.ts';
import { READY } from './exercises.ts';
import { Partner } from './partner.ts';

export interface PracticeStatus extends CourseProgress {
  /** How the last attempt at this station ended. */
  readonly latest: AttemptOutcome | null;
  readonly ring: Ring | null;
  readonly over: boolean;
}

export interface PracticeOptions {
  readonly world: World;
  readonly course: Course;
  readonly help: Help;
  readonly ruleSet?: RuleSetId;
  /** These replace the table's own. */
  readonly settings?: MatchSettingsInput;
  readonly seed: number;
  onChange(status: PracticeStatus): void;
  /** The ball has been struck, after so many counted attempts at this station. */
  onStrike?(attempts: number): void;
}

/** The pause after an attempt. It is shorter than the referee's own break, so his restart never begins. */
const REST_SECONDS = { usual: 1.4, goal: 2.4 } as const;

const SETTINGS = { halfSeconds: 3600, slowMotion: 'strong' } as const;
const UNHURRIED = { wallSeconds: 30, shotClockSeconds: null } as const;

const ENDINGS: readonly MatchEvent['type'][] = ['turn', 'goal', 'out', 'foul', 'period-end'];
/** No restart is ever taken here, so none is announced. */
const UNHEARD: readonly MatchEvent['type'][] = ['out', 'period-end', 'moment', 'replay', 'checkpoint'];

interface Running {
  readonly exercise: Exercise;
  readonly setup: AttemptSetup;
  readonly partner: Partner | null;
  readonly events: MatchEvent[];
}

/** A match that is set up afresh for each attempt of a course. The controls and the scene treat it as any match. */
export class PracticeTable implements Match {
  readonly finished = false;
  readonly #match: OwnMatch;
  readonly #random: Random;
  readonly #ruleSet: RuleSetId;
  readonly #onChange: PracticeOptions['onChange'];
  readonly #onStrike: PracticeOptions['onStrike'];
  #course: Course = [];
  #progress = NO_PROGRESS;
  #latest: AttemptOutcome | null = null;
  #placedAt: Spot | null = null;
  #running: Running | null = null;
  #lastTurn: Turn | null = null;
  /** Loft and spin carry over to the next attempt, so that a kick can be repeated and corrected. */
  #touch: Partial<Stance> = {};
  #rest = Infinity;

  constructor({ world, course, help, ruleSet = 'amateur', settings, seed, onChange, onStrike }: PracticeOptions) {
    this.#match = createMatch({ world, seed, settings: { ...SETTINGS, ruleSet, help: { home: help }, ...settings } });
    this.#random = createRandom(seed);
    this.#ruleSet = ruleSet;
    this.#onChange = onChange;
    this.#onStrike = onStrike;
    this.begin(course);
  }

  get paused(): boolean {
    return this.#match.paused;
  }

  get pace(): number {
    return this.#match.pace;
  }

  begin(course: Course): void {
    this.#course = course;
    this.#latest = null;
    this.#placedAt = null;
    this.#goTo(NO_PROGRESS);
  }

  skip(): void {
    this.#goTo(skipStation(this.#course, this.#progress));
  }

  /** The last kick that has ended at this table, if it was the home side's. */
  lastKick(): LoggedKick | null {
    const [kick] = readKicks(this.#match.report().kicks.slice(-1));
    return kick?.side === 'home' ? kick : null;
  }

  /** Between attempts, and while a stand-in plays, every input but a pause is ignored. */
  send(side: Side, input: MatchInput): void {
    if ((this.#running && !this.#running.setup.standIn) || input.type === 'pause') this.#match.send(side, input);
  }

  step(): readonly MatchEvent[] {
    if (this.paused || this.#progress.station === this.#course.length) return [];
    const events = this.#match.step();
    if (this.#running) this.#watch(this.#running, events);
    else this.#rest -= STEP_SECONDS;
    if (this.#rest <= 0) this.#goTo(moveOn(this.#course, this.#progress));
    return events.filter(({ type }) => !UNHEARD.includes(type));
  }

  /** Between attempts the referee's next turn will not be played, so the view shows a break and the last turn. */
  view(): MatchView {
    const view = this.#match.view();
    if (this.#running) return view;
    return {
      ...view,
      phase: 'break',
      breakReason: 'resume',
      turn: this.#lastTurn,
      countdown: null,
      wallDistance: null,
    };
  }

  poses(): TablePoses {
    return this.#match.poses();
  }

  layout(): TableLayout {
    return this.#match.layout();
  }

  previewKick(side: Side, power: number): readonly Vector[] {
    return this.#match.previewKick(side, power);
  }

  report(): MatchReport {
    return this.#match.report();
  }

  snapshot(): MatchSnapshot {
    return this.#match.snapshot();
  }

  dispose(): void {
    this.#match.dispose();
  }

  #goTo(progress: CourseProgress): void {
    if (progress.station !== this.#progress.station) {
      this.#latest = null;
      this.#touch = {};
    }
    this.#progress = progress;
    this.#rest = Infinity;
    const exercise = this.#course[progress.station]?.exercise;
    this.#running = exercise ? this.#layOut(exercise) : null;
    this.#tell(this.#running?.setup);
  }

  #layOut(exercise: Exercise): Running {
    const number = this.#progress.results.length;
    const setup = exercise.setup({ random: this.#random, ruleSet: this.#ruleSet, number, placedAt: this.#placedAt });
    this.#match.setUp(setup.turn, setup.ball, { times: UNHURRIED, alwaysWaits: setup.shot !== undefined });
    this.#lastTurn = this.#match.view().turn;
    const partner = setup.isManned ? null : new Partner(this.#match, setup);
    this.#match.send('home', { type: 'stance', ...this.#touch });
    for (const side of SIDES) for (const input of setup.opening[side] ?? []) this.#match.send(side, input);
    return { exercise, setup, partner, events: [] };
  }

  #watch(running: Running, latest: readonly MatchEvent[]): void {
    const { setup, partner, events } = running;
    partner?.follow(latest);
    setup.standIn?.(this.#match, latest);
    events.push(...latest);
    if (latest.some(({ type }) => type === 'kick')) {
      const { gap, offset } = this.view().sides.home.stance;
      this.#touch = { gap, offset };
      this.#onStrike?.(this.#progress.results.length);
    }
    // The turn that the attempt opens with does not end it.
    const ending = latest.find(
      (event) => ENDINGS.includes(event.type) && !(event.type === 'turn' && event.turn === this.#lastTurn),
    );
    if (ending?.type === 'foul') this.#end(running, 'foul');
    else if (ending?.type === 'period-end') this.#end(running, 'void');
    else if (ending) this.#judge(running);
  }

  #judge(running: Running): void {
    const { exercise, setup, events } = running;
    const result = exercise.judge({ setup, events, view: this.view() });
    if (result === 'kept' && exercise.judgeSecond) this.#playOn(running, exercise.judgeSecond);
    else this.#end(running, result);
  }

  /** The referee's next turn is played, against the wall and keeper that it starts with. */
  #playOn({ exercise, setup, partner }: Running, judge: Exercise['judge']): void {
    const unmarked = { ...setup, ring: undefined };
    this.#running = { exercise: { setup: exercise.setup, judge }, setup: unmarked, partner, events: [] };
    this.#lastTurn = this.#match.view().turn;
    this.#latest = 'kept';
    if (partner) this.#match.send('away', READY);
    this.#tell(unmarked);
  }

  #end({ setup, events }: Running, result: AttemptOutcome): void {
    const { x, z } = this.view().ball.position;
    if (this.view().ball.resting) this.#clearPitch();
    this.#running = null;
    this.#latest = result;
    this.#placedAt = result === 'kept' || result === 'lost' ? { x, z } : null;
    this.#progress = count(this.#progress, result);
    this.#rest = events.some(({ type }) => type === 'goal') ? REST_SECONDS.goal : REST_SECONDS.usual;
    this.#tell(setup);
  }

  /** The referee has already set both kickers up for a turn that will not be played. */
  #clearPitch(): void {
    this.#match.send('away', { type: 'role', role: 'defend' });
    for (const side of SIDES) this.#match.send(side, { type: 'lift' });
  }

  #tell(setup: AttemptSetup | undefined): void {
    const over = this.#progress.station === this.#course.length;
    this.#onChange({ ...this.#progress, latest: this.#latest, ring: setup?.ring ?? null, over });
  }
}
