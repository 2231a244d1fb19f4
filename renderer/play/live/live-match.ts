import { createStore, type StoreApi } from 'zustand';
import { type Controller, createDriver, type Driver } from '../../../core/match/driver.ts';
import type { MatchEvent } from '../../../core/match/events.ts';
import type { Match } from '../../../core/match/match-types.ts';
import type { Replay } from '../../../core/match/replay.ts';
import type { MatchView } from '../../../core/match/view.ts';
import { type BySide, bySide, SIDES, type Side } from '../../../core/vocabulary.ts';
import { goalLineIsUpright } from '../../input/dive.ts';
import { Hands } from '../../input/hands.ts';
import type { Press } from '../../input/holds.ts';
import { isAtStop, Seat } from '../../input/seat.ts';
import { guidesFor, type Target } from '../../scene/guides/guides.ts';
import type { Stage } from '../../scene/stage.ts';
import { Adviser } from './adviser.ts';
import { type Announcement, nextAnnouncement } from './announcements.ts';
import { Forecast, isForecastFor } from './forecast.ts';
import type { LiveControls, LiveState, PauseReason, PlayerState } from './live-state.ts';
import { Timeline } from './timeline.ts';

/** What may change while the match runs. */
export interface Circumstances {
  /** The sides that people play. */
  readonly people: readonly Side[];
  readonly showsReplays: boolean;
  readonly targets?: readonly Target[];
  onEvents?(events: readonly MatchEvent[], match: Match): void;
  /** The final whistle has gone and the report is complete. */
  onOver?(match: Match): void;
}

/** The share of a frame's time that the forecast may take. */
const FORECAST_SHARE = 0.12;
const LONGEST_FORECAST_MS = 25;

/** Seconds in which a deciding goal settles in the net and gets its replay. */
const AFTER_THE_WHISTLE = 2;
/** Seconds for which the goal itself is shown before its replay. */
const CHEERING = 0.9;

/** A match on screen: takes the players' presses in, and gives the stage and the HUD what they show. */
export class LiveMatch implements LiveControls {
  readonly store: StoreApi<LiveState>;
  readonly hands: BySide<Hands>;
  readonly #match: Match;
  readonly #stage: Stage;
  readonly #driver: Driver;
  readonly #timeline = new Timeline();
  readonly #forecast = new Forecast();
  readonly #advisers = bySide((side) => new Adviser(side));
  #announcement: Announcement | null = null;
  #lastFrame = 0;
  #nextReplay: { readonly replay: Replay; readonly at: number } | null = null;
  #overAt: number | null = null;

  constructor(match: Match, stage: Stage, controllers: readonly Controller[]) {
    this.#match = match;
    this.#stage = stage;
    this.#driver = createDriver(match, controllers);
    this.hands = bySide((side) => new Hands(new Seat(side, match, () => stage.view.directions())));
    this.store = createStore<LiveState>(() => ({
      ...this.#picture(match.view()),
      pause: null,
      replaying: false,
      over: false,
    }));
  }

  press(side: Side, press: Press): void {
    if (!this.store.getState().replaying) this.#timeline.add(side, press);
    else if (press.action === 'kick' && press.pressure > 0) this.skipReplay();
  }

  pause(reason: PauseReason): void {
    if (this.#match.finished || this.store.getState().pause) return;
    this.#hold({ pause: reason });
  }

  resume(): void {
    this.#hold({ pause: null });
  }

  skipReplay(): void {
    this.#stage.skipReplay();
  }

  frame(now: number, circumstances: Circumstances): void {
    const { people, targets, showsReplays, onEvents } = circumstances;
    const { pause, replaying } = this.store.getState();
    const events = pause || replaying ? [] : this.#run(now, people);
    const view = this.#match.view();
    this.#foresee(view, people, now);

    const help = bySide((side) => (people.includes(side) ? view.sides[side].help : 'pro'));
    const guides = guidesFor(view, help, people.length === 1 ? people[0] : undefined);
    this.#stage.show(this.#driver.poses());
    this.#stage.guide({ ...guides, targets, path: this.#forecast.path });
    this.#stage.hear(events);

    this.#announcement = nextAnnouncement(this.#announcement, events, view.realSeconds);
    for (const side of people) this.#advisers[side].update(view, events, this.hands[side].trigger.taps);
    this.store.setState(this.#picture(view));
    if (events.length > 0) onEvents?.(events, this.#match);
    if (showsReplays) this.#replayGoal(view, events);
    if (view.phase === 'full-time') this.#finish(view, circumstances);
  }

  dispose(): void {
    this.#forecast.dispose();
    this.#match.dispose();
  }

  #run(now: number, people: readonly Side[]): MatchEvent[] {
    const events: MatchEvent[] = [];
    this.#timeline.catchUp(now, {
      press: (side, press) => this.hands[side].press(press),
      run: (time, seconds) => {
        events.push(...this.#driver.advance(seconds));
        for (const side of people) this.hands[side].advance(time);
      },
    });
    return events;
  }

  #foresee(view: MatchView, people: readonly Side[], now: number): void {
    const budget = Math.min(LONGEST_FORECAST_MS, FORECAST_SHARE * (now - this.#lastFrame));
    this.#lastFrame = now;
    const { turn } = view;
    if (turn && people.includes(turn.side) && isForecastFor(view, turn.side)) {
      const { share, lastShare } = this.hands[turn.side].trigger;
      this.#forecast.update(this.#match, turn, share ?? lastShare, performance.now() + budget);
    } else this.#forecast.clear();
  }

  #finish({ realSeconds }: MatchView, { onOver }: Circumstances): void {
    this.#overAt ??= realSeconds + AFTER_THE_WHISTLE;
    const { over, replaying } = this.store.getState();
    if (realSeconds < this.#overAt || over || replaying) return;
    this.store.setState({ over: true });
    onOver?.(this.#match);
  }

  #replayGoal(view: MatchView, events: readonly MatchEvent[]): void {
    const goal = events.find((event) => event.type === 'replay');
    if (goal) this.#nextReplay = { replay: goal.replay, at: view.realSeconds + CHEERING };
    const next = this.#nextReplay;
    if (!next || (view.realSeconds < next.at && !isAtStop(view))) return;
    this.#nextReplay = null;
    this.#hold({ replaying: true });
    this.#stage.playReplay(next.replay, () => this.#hold({ replaying: false }));
  }

  /** Whatever was held when the match stops or goes on is let go: its release may never be heard. */
  #hold(change: Partial<Pick<LiveState, 'pause' | 'replaying'>>): void {
    for (const side of SIDES) this.hands[side].drop();
    this.#timeline.reset();
    this.store.setState(change);
  }

  #picture(view: MatchView): Omit<LiveState, 'pause' | 'replaying' | 'over'> {
    const player = (side: Side): PlayerState => {
      const { steered, trigger } = this.hands[side];
      const { share, lastShare, isArmed: armed } = trigger;
      const outlooks = side === view.turn?.side ? this.#forecast.outlooks : [];
      return { steered, share, lastShare, armed, outlooks, advice: this.#advisers[side].advice };
    };
    const divesUpright = goalLineIsUpright(this.#stage.view.directions());
    return { view, players: bySide(player), announcement: this.#announcement, divesUpright };
  }
}
