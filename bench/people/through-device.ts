import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchEvent } from '../../core/game/match/events.ts';
import type { MatchInput } from '../../core/game/match/input.ts';
import type { Match } from '../../core/game/match/match-types.ts';
import { realStep } from '../../core/game/match/slow-motion.ts';
import type { MatchView } from '../../core/game/match/view.ts';
import { INPUT_INTERVAL, type Routine } from '../../core/game/opponent/hands.ts';
import { createRandom } from '../../core/random.ts';
import { otherSide, SIDES, type Side } from '../../core/vocabulary.ts';
import type { Hands } from '../../renderer/game/input/hands.ts';
import { Errands } from './errands.ts';
import { ERRORS, type Hand, type ScriptedDevice, type Workplace } from './hand.ts';
import { KeyHand } from './key-hand.ts';
import { PadHand } from './pad-hand.ts';
import { PointerHand } from './pointer-hand.ts';
import { pointCamera, Screen } from './screen.ts';

export function handOn(device: ScriptedDevice, place: Workplace): Hand {
  if (device === 'keys') return new KeyHand(place);
  return device === 'gamepad' ? new PadHand(place) : new PointerHand(place, device === 'touch');
}

/** Whatever the hand was doing is pointless after one of these. */
const BREAKS: ReadonlySet<MatchEvent['type']> = new Set(['turn', 'foul', 'out', 'goal', 'drop', 'period-end']);

/** A mind that sends a figure's way in small steps has arrived once it has sent none for this many seconds. */
const ARRIVED = 0.05;
/** The random stream of the hand's errors, clear of those of the match and the mind. */
const STREAM = 10;

/** The seconds that a mind needs for another plan. */
const THINKING = 1.5;

const poseOfWall = ({ sides }: MatchView, side: Side): string =>
  sides[side].wallOnPitch ? (sides[side].wall.lying ? 'lying' : 'standing') : 'lifted';

class Person {
  readonly #mind: Controller;
  readonly #match: Match;
  readonly #seen: Match;
  readonly #hands: Hands;
  readonly #hand: Hand;
  readonly #errands: Errands;
  #view: MatchView | null = null;
  #wishes: { readonly input: MatchInput; readonly at: number }[] = [];
  #busy: { readonly routine: Routine; readonly isKick: boolean; wait: number } | null = null;
  /** The wall that his kick was chosen for, and when it last looked like that. */
  #wall = { pose: '', seenAt: 0 };
  #seconds = 0;
  #polled = 0;

  constructor(device: ScriptedDevice, mind: Controller, side: Side, seed: number, dwell: number, match: Match) {
    const view = (): MatchView => (this.#view ??= match.view());
    const layout = (): ReturnType<Match['layout']> => match.layout();
    const screen = Screen.of(match);
    this.#mind = mind;
    this.#match = match;
    this.#hands = screen.sit(side, { view, layout, send: (by, input) => match.send(by, input) });
    this.#hand = handOn(device, {
      hands: this.#hands,
      projection: screen.model.projection,
      random: createRandom(seed, STREAM + SIDES.indexOf(side)),
      dwell,
      now: () => 1000 * this.#seconds,
    });
    this.#errands = new Errands(this.#hands, this.#hand);
    this.#seen = Object.defineProperty(
      Object.assign(Object.create(null), {
        layout,
        view: () => this.#withLessTime(view()),
        send: (_: Side, input: MatchInput) => this.#wish(input),
      }),
      'pace',
      { get: () => match.pace },
    );
  }

  control(events: readonly MatchEvent[]): void {
    const step = realStep(this.#match.pace);
    this.#view = null;
    this.#seconds += step;
    if (events.some(({ type }) => BREAKS.has(type))) this.#breakOff();
    // A hand that is still at work when the ball is struck lets go, to be free for the keeper.
    if ((this.#busy || this.#wishes.length > 0) && events.some(({ type }) => type === 'kick')) this.#breakOff();
    if (this.#busy?.isKick && this.#seesAnotherWall()) this.#breakOff();
    // His mind is on the kick until his hand has made it.
    if (!this.#busy?.isKick) this.#mind(this.#seen, events);
    if (this.#seconds - this.#polled >= INPUT_INTERVAL) {
      this.#polled = this.#seconds;
      this.#hand.poll?.();
      this.#hands.advance(1000 * this.#seconds);
    }
    this.#work(step);
  }

  #breakOff(): void {
    pointCamera(Screen.of(this.#match).model, this.#hands.seat.view);
    this.#hand.relax();
    [this.#wishes, this.#busy, this.#errands.stance] = [[], null, {}];
  }

  /** Whether the wall has been laid, stood up or lifted since he chose his kick, with time left to choose another. */
  #seesAnotherWall(): boolean {
    const { view, side } = this.#hands.seat;
    if (poseOfWall(view, otherSide(side)) === this.#wall.pose) this.#wall.seenAt = this.#seconds;
    const left = view.countdown?.left ?? Infinity;
    return this.#seconds - this.#wall.seenAt > ERRORS.reaction && left > this.#hand.kickSeconds + THINKING;
  }

  /** He allows for the time that his hand needs for a kick. */
  #withLessTime(view: MatchView): MatchView {
    const { countdown, phase, turn } = view;
    if (!countdown || phase !== 'kick' || turn?.side !== this.#hands.seat.side) return view;
    return { ...view, countdown: { ...countdown, left: Math.max(0.01, countdown.left - this.#hand.kickSeconds) } };
  }

  #wish(input: MatchInput): void {
    if (input.type === 'stance') {
      const { type: _, ...stance } = input;
      this.#errands.stance = { ...this.#errands.stance, ...stance };
    } else if (input.type === 'dive' && this.#hands.seat.view.phase === 'rolling') this.#errands.run(input).next();
    else {
      const earlier = this.#wishes.findLastIndex((wish) => wish.input.type === input.type);
      const isStep = earlier >= 0 && (input.type === 'wall' || input.type === 'keeper');
      if (isStep) this.#wishes[earlier] = { input, at: this.#seconds };
      else this.#wishes.push({ input, at: this.#seconds });
    }
  }

  #work(step: number): void {
    const [next] = this.#wishes;
    if (!this.#busy && next) {
      const { input, at } = next;
      const isOnItsWay = (input.type === 'wall' || input.type === 'keeper') && this.#seconds - at < ARRIVED;
      if (isOnItsWay && this.#hands.seat.view.phase !== 'rolling') return;
      const { view, side } = this.#hands.seat;
      this.#wall = { pose: poseOfWall(view, otherSide(side)), seenAt: this.#seconds };
      this.#wishes.shift();
      this.#busy = { routine: this.#errands.run(input), isKick: input.type === 'kick', wait: 0 };
    }
    while (this.#busy && this.#busy.wait <= 0) {
      const move = this.#busy.routine.next();
      if (move.done) this.#busy = null;
      else this.#busy.wait += move.value;
    }
    if (this.#busy) this.#busy.wait -= step;
  }
}

/**
 * A scripted person. `mind` decides, and sends the match's inputs without any error. A hand on that device carries them
 * out through the app's own input code, with a person's errors and in a person's time. It never pushes the ball.
 */
export function throughDevice(
  device: ScriptedDevice,
  mind: Controller,
  side: Side,
  seed: number,
  dwell = 0,
): Controller {
  let person: Person | undefined;
  return (match, events) => {
    person ??= new Person(device, mind, side, seed, dwell, match);
    person.control(events);
  };
}
