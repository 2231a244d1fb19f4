import { createStore, type StoreApi } from 'zustand';
import { type BySeat, bySeat, SEAT_IDS, type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { type Controller, createDriver, LONGEST_FRAME, type MatchDriver } from '../../../../core/game/match/driver.ts';
import type { MatchEvent } from '../../../../core/game/match/events.ts';
import type { Match } from '../../../../core/game/match/match-types.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { MatchSettings } from '../../../../core/game/rules/settings.ts';
import { LEG } from '../../../../core/game/table/figures.ts';
import type { Ring } from '../../../../core/game/table/space.ts';
import { bySide, SIDES, type Side } from '../../../../core/vocabulary.ts';
import { goalLineIsUpright } from '../../input/dive.ts';
import { inDoubles, type SeatView } from '../../input/duty.ts';
import type { Gesture } from '../../input/gestures.ts';
import { Hands } from '../../input/hands.ts';
import type { Press } from '../../input/holds.ts';
import { PlayerSeat, type Surroundings } from '../../input/seat.ts';
import { shownKick } from '../../input/shown-kick.ts';
import { nextSubject } from '../../scene/camera/subject.ts';
import { guidesFor } from '../../scene/guides/guides.ts';
import type { SceneModel } from '../../scene/scene-model.ts';
import { Director } from '../../show/director.ts';
import { MARGINS } from '../hud/margins.ts';
import { hidesTurn } from '../hud/prompts.ts';
import { Adviser } from './adviser.ts';
import { type Announcement, nextAnnouncement } from './announcements.ts';
import { Familiarity } from './familiarity.ts';
import { isForecastFor, KickForecast } from './forecast.ts';
import type { HudState, LiveControls, PlayerState } from './live-state.ts';
import { isHeld, type PauseReason, type PauseScene, type PauseState, Pauses } from './pauses.ts';
import { PressQueue } from './press-queue.ts';

/** What may change while the match runs. */
export interface FrameOptions {
  /** The sides that people play. */
  readonly people: readonly Side[];
  /** Those of them that two people share. */
  readonly pairs?: readonly Side[];
  /** Nobody plays against the learner. */
  readonly isPractice?: boolean;
  /** The match begins with its opening. */
  readonly opens?: boolean;
  readonly showsReplays: boolean;
  readonly targets?: readonly Ring[];
  onEvents?(events: readonly MatchEvent[], match: Match): void;
  /** The match has been paused, or goes on after a pause. */
  onPauseChange?(match: Match): void;
  /** The final whistle has gone and the report is complete. */
  onOver?(match: Match): void;
}

/** The share of a frame's time that the forecast may take. */
const FORECAST_SHARE = 0.12;
const LONGEST_FORECAST_MS = 25;

/** Seconds for which the final whistle is shown. */
const AFTER_THE_WHISTLE = 2;
/** A press that comes this soon after an interlude was meant to skip it. */
const LATE_SKIP_MS = 400;

/** A match on screen: takes the players' presses in, and gives the scene and the HUD what they show. */
export class ScreenMatch implements LiveControls {
  readonly store: StoreApi<HudState>;
  readonly hands: BySeat<Hands>;
  readonly settings: MatchSettings;
  readonly #match: Match;
  readonly #model: SceneModel;
  readonly #driver: MatchDriver;
  readonly #director: Director;
  readonly #presses = new PressQueue();
  readonly #pauses = new Pauses();
  readonly #forecast = new KickForecast();
  readonly #advisers = bySeat((seat) => new Adviser(sideOfSeat(seat)));
  readonly #familiarity = bySeat((seat) => new Familiarity(sideOfSeat(seat)));
  #announcement: Announcement | null = null;
  #lastFrame = 0;
  #options: FrameOptions | null = null;
  #overAt: number | null = null;
  #isReported = false;
  #isWaiting = false;
  #cutAt = -Infinity;

  constructor(match: Match, model: SceneModel, controllers: readonly Controller[]) {
    this.#match = match;
    this.settings = match.snapshot().game.settings;
    this.#model = model;
    this.#driver = createDriver(match, controllers);
    this.#director = new Director(model, match, () => this.#cut());
    model.showMargins = MARGINS.show;
    this.hands = bySeat((seat) => {
      const around: Surroundings = {
        view: () => this.#seenFrom(seat, match.view()),
        layout: () => match.layout(),
        send: (side, input) => {
          if (!isHeld(this.store.getState())) match.send(side, input);
        },
        screen: model.projection,
        isWatched: () => this.#options?.people.length === SIDES.length,
      };
      return new Hands(new PlayerSeat(sideOfSeat(seat), around));
    });
    this.store = createStore<HudState>(() => ({
      ...this.#hudState(match.view()),
      ...this.#pauses.state,
      over: false,
    }));
  }

  press(seat: SeatId, press: Press | Gesture): void {
    if (isHeld(this.store.getState())) return;
    const isKick = 'action' in press && press.action === 'kick' && press.pressure > 0;
    if (isKick ? !this.takesAsSkip(press.time, sideOfSeat(seat)) : !this.#director.interlude)
      this.#presses.add(seat, press);
  }

  takesAsSkip(time: number, by?: Side): boolean {
    if (!this.#director.interlude) return time - this.#cutAt <= LATE_SKIP_MS;
    this.skip(by);
    return true;
  }

  pause(reason: PauseReason): void {
    if (this.#match.finished) {
      this.#pauses.callOff();
      if (reason === 'asked') this.skip();
    } else if (this.#pauses.ask(reason, this.#pauseScene())) {
      this.#interrupt({});
      this.#options?.onPauseChange?.(this.#match);
    }
    this.store.setState(this.#pauses.state);
  }

  resume(): void {
    this.#pauses.resume(this.#pauseScene());
    this.#interrupt(this.#pauses.state);
    this.#options?.onPauseChange?.(this.#match);
  }

  /** Whoever skips half-time is ready for the second half. Another person still gets the break. */
  skip(by?: Side): void {
    const people = this.#options?.people ?? [];
    const isInterval = this.#director.interlude?.kind === 'interval';
    if (this.#director.skip() && isInterval)
      this.#sayReady(people.filter((side) => side === by || people.length === 1));
  }

  /** Holds the match behind someone else's dialog, which has the devices meanwhile. The press that ends it is no kick. */
  wait(isWaiting: boolean): void {
    if (isWaiting === this.#isWaiting) return;
    this.#isWaiting = isWaiting;
    this.#cutAt = this.#lastFrame;
    this.#interrupt({ over: isWaiting });
  }

  frame(now: number, options: FrameOptions): void {
    if (!this.#options && options.opens) this.#director.open();
    const frameMs = this.#options ? now - this.#lastFrame : 0;
    this.#lastFrame = now;
    this.#options = options;
    const { people, pairs = [], targets, showsReplays, onEvents } = options;
    const { pause, over } = this.store.getState();
    this.#model.behindMenu = pause !== null || over;
    const taken = [...people, ...pairs.map((side): SeatId => `${side}-partner`)];
    this.#pauses.count(now);
    const isStill = this.#isWaiting || isHeld(this.store.getState());
    this.#model.replayRate = isStill ? 0 : 1;
    const ranOut = !isStill && this.#director.advance(Math.min(frameMs / 1000, LONGEST_FRAME));
    if (ranOut === 'interval') this.#sayReady(people);
    const events = isStill || this.#director.interlude ? [] : this.#run(now, taken);
    const view = this.#match.view();
    this.#director.follow(events, view, showsReplays);
    this.#updateForecast(view, people, frameMs);

    const help = bySide((side) => (people.includes(side) ? view.sides[side].help : 'pro'));
    const kicks = (this.#isInPlay() ? [] : taken).flatMap((seat) => {
      const isTaker = sideOfSeat(seat) === view.turn?.side;
      return shownKick(this.hands[seat], isTaker ? this.#forecast.outlooks : []) ?? [];
    });
    const isTurnSecret = people.some((side) => hidesTurn(view, side));
    this.#model.subject = nextSubject(this.#model.subject, view, isTurnSecret);
    this.#model.viewer = people.length === 1 ? people[0] : undefined;
    this.#model.live = { view, people, isPractice: options.isPractice ?? false };
    this.#model.show(this.#director.posed(this.#driver.poses()));
    this.#model.guide({ ...guidesFor(view, help), kicks, targets, path: this.#forecast.path });
    this.#model.hear(events);

    this.#announcement = nextAnnouncement(this.#announcement, events, view.realSeconds);
    for (const id of taken) {
      const { kickButton, seat } = this.hands[id];
      this.#advisers[id].update(view, events, kickButton.taps);
      this.#familiarity[id].update(view, events, seat.inputsSent, kickButton.share !== null);
    }
    this.store.setState({ ...this.#hudState(view), ...this.#pauses.state });
    if (events.length > 0) onEvents?.(events, this.#match);
    if (this.#pauses.state.isPauseComing) this.pause('asked');
    if (view.phase === 'full-time') this.#finish(view, options);
  }

  dispose(): void {
    this.#forecast.dispose();
    this.#match.dispose();
  }

  #seenFrom(seat: SeatId, view: MatchView): SeatView {
    return this.#options?.pairs?.includes(sideOfSeat(seat)) ? inDoubles(view, seat) : view;
  }

  /** The ball rolls, or a foot is on its way to it. */
  #isInPlay(): boolean {
    const { phase, turn } = this.#match.view();
    const taker = phase === 'kick' && turn && this.#match.poses().kickers[turn.side];
    return taker ? taker.legAngle !== LEG.restAngle : phase === 'rolling';
  }

  #pauseScene(): PauseScene {
    const { people = [], isPractice = false } = this.#options ?? {};
    return { isInPlay: this.#isInPlay(), hasPeople: people.length > 0, hasOpponent: !isPractice };
  }

  #run(now: number, taken: readonly SeatId[]): MatchEvent[] {
    const events: MatchEvent[] = [];
    this.#presses.catchUp(now, {
      press: (seat, press) => this.hands[seat].press(press),
      run: (time, seconds) => {
        events.push(...this.#driver.advance(seconds));
        for (const seat of taken) this.hands[seat].advance(time);
      },
    });
    return events;
  }

  #updateForecast(view: MatchView, people: readonly Side[], frameMs: number): void {
    const budget = Math.min(LONGEST_FORECAST_MS, FORECAST_SHARE * frameMs);
    const { turn } = view;
    if (turn && people.includes(turn.side) && isForecastFor(view, turn.side)) {
      const kicker: SeatId = this.#seenFrom(turn.side, view).duty === 'keeper' ? `${turn.side}-partner` : turn.side;
      this.#forecast.update(this.#match, turn, this.hands[kicker], performance.now() + budget);
    } else this.#forecast.clear();
  }

  /** The result goes out before the highlights, so that leaving during them loses nothing. */
  #finish({ realSeconds }: MatchView, { onOver, showsReplays }: FrameOptions): void {
    this.#overAt ??= realSeconds + AFTER_THE_WHISTLE;
    if (realSeconds < this.#overAt || this.#director.isBusy || this.store.getState().over) return;
    if (!this.#isReported) {
      this.#isReported = true;
      onOver?.(this.#match);
      if (showsReplays) this.#director.close();
    }
    // The second click of a hasty skip must not land on Rematch.
    if (!this.#director.isBusy && this.#lastFrame - this.#cutAt > LATE_SKIP_MS) this.store.setState({ over: true });
  }

  #cut(): void {
    this.#cutAt = this.#lastFrame;
    this.#interrupt({ interlude: this.#director.interlude });
  }

  #sayReady(sides: readonly Side[]): void {
    for (const side of sides) this.#match.send(side, { type: 'ready' });
    if (sides.length === this.#options?.people.length) this.#announcement = null;
  }

  /** Lets go of every held key when the match stops or goes on, since its release may never be reported. */
  #interrupt(change: Partial<HudState>): void {
    for (const seat of SEAT_IDS) this.hands[seat].drop();
    this.#presses.reset();
    this.store.setState(change);
  }

  #hudState(view: MatchView): Omit<HudState, keyof PauseState | 'over'> {
    const player = (seat: SeatId): PlayerState => {
      const { steered, kickButton } = this.hands[seat];
      const { share, isArmed: armed, loftHelp } = kickButton;
      const { advice } = this.#advisers[seat];
      const needsHints = advice !== null || this.#familiarity[seat].needsHints;
      return { steered, share, armed, isLoftChosen: loftHelp.isOn, advice, needsHints };
    };
    const divesUpright = goalLineIsUpright(this.#model.projection.keyDirections());
    return {
      view,
      players: bySeat(player),
      announcement: this.#announcement,
      interlude: this.#director.interlude,
      isCinematic: this.#model.isCinematic,
      divesUpright,
      subject: this.#model.subject,
    };
  }
}
