import type { Action } from '../../core/api/play-settings.ts';
import type { MatchInput, MatchInputOf } from '../../core/game/match/input.ts';
import { allowedPlace, wallFacingBall } from '../../core/game/match/positions.ts';
import type { Routine } from '../../core/game/opponent/hands.ts';
import { wallFoul } from '../../core/game/rules/walls.ts';
import { HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import { reachable } from '../../core/game/table/keeping.ts';
import { distance, headingTo, type Spot, stepFrom } from '../../core/game/table/space.ts';
import type { Stance } from '../../core/game/table/stance.ts';
import { divingSide } from '../../renderer/game/input/dive.ts';
import type { Hands } from '../../renderer/game/input/hands.ts';
import { isAtStop } from '../../renderer/game/input/seat.ts';
import { ERRORS, type Hand } from './hand.ts';

/** He leaves a figure where it is if it is within this many centimetres of where he wants it. */
const NEAR_ENOUGH = { wall: 0.8, keeper: 0.5 } as const;
/** He keeps his wall this far from where it would be a foul, to allow for his hand's error. */
const WALL_MARGIN = 0.6;

/** Does with a hand what a mind would send to the match as one input. */
export class Errands {
  /** The stance that the next kick is to have. */
  stance: Partial<Stance> = {};
  readonly #hands: Hands;
  readonly #hand: Hand;

  constructor(hands: Hands, hand: Hand) {
    this.#hands = hands;
    this.#hand = hand;
  }

  *run(input: MatchInput): Routine {
    const hand = this.#hand;
    const { own, view } = this.#hands.seat;
    switch (input.type) {
      case 'kick':
        return yield* hand.kick({ ...own.stance, ...this.stance, power: input.power });
      case 'ready':
        return own.may.ready && !(own.role === 'attack' && isAtStop(view)) ? yield* hand.tap('kick') : undefined;
      case 'role':
        return input.role === own.role ? undefined : yield* hand.tap('role');
      case 'wall':
        return yield* this.#setWall(input);
      case 'lift':
        if (!own.wallOnPitch || !(yield* this.#steer('wall'))) return;
        if (!own.wall.lying) yield* hand.tap('lower');
        return yield* hand.tap('lower');
      case 'keeper':
        return yield* this.#moveKeeper(input);
      case 'dive':
        return this.#dive(input.towards);
      case 'guess':
        return input.towards === 0 ? undefined : yield* hand.tap(this.#diveKey(input.towards));
      case 'keeper-play':
        if (input.play !== 'kick') return yield* hand.tap(input.play === 'turn' ? 'raise' : 'lower');
        return yield* hand.kick({ ...own.stance, aim: input.aim ?? own.stance.aim, power: input.power ?? 0.5 });
      case 'set-ball':
        return yield* this.#setBall(input);
    }
  }

  /** Gives the direction keys that figure, and answers whether they have it. */
  *#steer(figure: 'wall' | 'keeper'): Routine<boolean> {
    const hands = this.#hands;
    const { own, view } = hands.seat;
    if (hands.steered !== figure && own.role === 'defend' && own.may.wall && isAtStop(view))
      yield* this.#hand.tap('switch');
    return hands.steered === figure;
  }

  *#setWall({ x, z, lying }: MatchInputOf<'wall'>): Routine {
    const { seat } = this.#hands;
    const { turn } = seat.view;
    if (!turn) return;
    const aside = (by: number): Spot => stepFrom({ x, z }, headingTo(turn.at, { x, z }), by);
    const isLegal = (at: Spot): boolean => !wallFoul(turn, wallFacingBall(turn.at, at, lying ?? seat.own.wall.lying));
    const to = aside([WALL_MARGIN, -WALL_MARGIN].find((by) => isLegal(aside(2 * by))) ?? 0);
    if (!seat.own.wallOnPitch || (lying !== undefined && lying !== seat.own.wall.lying)) {
      if (yield* this.#steer('wall')) yield* this.#hand.tap(lying ? 'lower' : 'raise');
    }
    for (let tries = 0; tries < 5 && seat.own.wallOnPitch; tries++) {
      if (tries > 0) yield ERRORS.reaction;
      const { at } = seat.own.wall;
      if (distance(at, to) < NEAR_ENOUGH.wall * (1 + tries) && isLegal(at) === isLegal(to)) return;
      if (this.#hand.needsSteering && !(yield* this.#steer('wall'))) return;
      yield* this.#hand.move('wall', at, to);
    }
  }

  *#moveKeeper(input: MatchInputOf<'keeper'>): Routine {
    const { seat } = this.#hands;
    const { keeper } = seat.own;
    const spotOf = ({ slide, forward }: typeof keeper): Spot => ({
      x: seat.view.ends[seat.side] * (HALF_LENGTH - forward),
      z: slide,
    });
    const to = spotOf(
      reachable({ ...keeper, slide: input.z ?? keeper.slide, forward: input.forward ?? keeper.forward }),
    );
    for (let tries = 0; tries < 3; tries++) {
      const from = spotOf(seat.own.keeper);
      if (!seat.own.may.moveKeeper || distance(from, to) < NEAR_ENOUGH.keeper) return;
      if (this.#hand.needsSteering && !(yield* this.#steer('keeper'))) return;
      yield* this.#hand.move('keeper', from, to);
      // He has to see where the keeper has got to before he can correct that.
      yield ERRORS.reaction;
    }
  }

  #diveKey(towards: number): Action {
    return divingSide('tilt-left', this.#hands.seat.directions) === towards ? 'tilt-left' : 'tilt-right';
  }

  /** One mouse cannot reach a dive button in time, so against a shot it only slides the keeper. */
  #dive(towards: number): void {
    const { own, view } = this.#hands.seat;
    if (towards === own.keeper.dive || own.role === 'attack') return;
    for (const key of ['tilt-left', 'tilt-right'] as const) this.#hand.set(key, false);
    if (towards !== 0 && (this.#hand.hasFreeFinger || view.phase !== 'rolling'))
      this.#hand.set(this.#diveKey(towards), true);
  }

  *#setBall({ x, z }: MatchInputOf<'set-ball'>): Routine {
    const { turn } = this.#hands.seat.view;
    const to = turn && allowedPlace(turn, { x: x ?? turn.at.x, z: z ?? turn.at.z });
    if (!turn || !to || distance(turn.at, to) < 1) return;
    yield* this.#hand.tap('role');
    yield* this.#hand.move('ball', turn.at, to);
    yield* this.#hand.tap('role');
  }
}
