import type { Side } from '../../../vocabulary.ts';
import type { Colour } from '../../table/ball.ts';
import type { End } from '../../table/dimensions.ts';
import { headingTo, type Spot } from '../../table/space.ts';
import { LIFTED, type Placement, type Wall } from '../../table/stance.ts';
import type { Crossing, Limb } from '../../table/table-types.ts';
import type { RefereeEvent } from '../event.ts';
import type { Game } from '../game.ts';
import { judge, openingState } from '../referee/judge.ts';
import type { RefereeState } from '../referee/state.ts';
import { beginTurn } from '../referee/stop.ts';
import { type MatchSettingsInput, matchSettingsSchema } from '../settings.ts';
import type { KickKind } from '../terms.ts';
import { type Award, turnFor } from '../turn.ts';
import type { Verdict } from '../verdict.ts';

export const spot = (x: number, z = 0): Spot => ({ x, z });

/** Exact in binary, so that edges in time are exact too. */
export const TICK = 1 / 8;

export const wallAt = (at: Spot, ball: Spot, lying = false): Wall => ({
  kind: 'wall',
  at,
  facing: headingTo(at, ball),
  lying,
  held: false,
});

/** Tells the referee a story. Home is white and attacks +x, unless the game says otherwise. */
export class Scene {
  state: RefereeState;
  verdicts: Verdict[] = [];

  constructor(settings: MatchSettingsInput = {}) {
    this.state = openingState(matchSettingsSchema.parse(settings));
  }

  get game() {
    return this.state.game;
  }

  get phase() {
    return this.state.phase.name;
  }

  /** The present turn, or the one that follows the break. */
  get turn() {
    return 'turn' in this.state.phase ? this.state.phase.turn : null;
  }

  get fouls() {
    return this.all('foul').map(({ foul }) => `${foul.side} ${foul.kind} ${foul.sanction}`);
  }

  all<Type extends Verdict['type']>(type: Type) {
    return this.verdicts.filter((verdict): verdict is Extract<Verdict, { type: Type }> => verdict.type === type);
  }

  last<Type extends Verdict['type']>(type: Type) {
    return this.all(type).at(-1);
  }

  at(turn: Partial<Award> = {}, game: Partial<Game> = {}) {
    const whole = { ...this.game, ...game };
    const { state, verdicts } = beginTurn(whole, turnFor(whole, { side: 'home', at: spot(0), ...turn }));
    this.state = state;
    this.verdicts.push(...verdicts);
    return this;
  }

  tell(event: RefereeEvent) {
    const { state, verdicts } = judge(this.state, event);
    this.state = state;
    this.verdicts.push(...verdicts);
    return this;
  }

  wait(seconds: number, ball = spot(0)) {
    for (let waited = 0; waited < seconds; waited += TICK) this.tell({ type: 'tick', seconds: TICK, ball });
    return this;
  }

  /** Sits out a break. */
  playOn() {
    while (this.phase === 'break') this.wait(TICK);
    return this;
  }

  ready() {
    return this.tell({ type: 'ready', side: this.turn!.side === 'home' ? 'away' : 'home' });
  }

  kick(blocker: Placement = LIFTED, kind: KickKind = 'shot') {
    return this.ready().tell({ type: 'strike', side: this.turn!.side, kind, blocker });
  }

  place(colour: Colour = 'white', at = spot(20)) {
    return this.kick(LIFTED, 'placing').leave('centre-circle').rest(colour, at);
  }

  kickBy(side: Side) {
    return this.tell({ type: 'strike', side, kind: 'placing', blocker: LIFTED });
  }

  keeperPlay(side: Side, blocker: Placement = LIFTED) {
    return this.tell({ type: 'keeper-play', side, blocker });
  }

  touch(side: Side, part: Limb, { x, z } = spot(0)) {
    return this.tell({ type: 'contact', side, part, moving: false, at: { x, y: 0.5, z }, strength: 50 });
  }

  leave(area: 'centre-circle' | 'penalty-area') {
    return this.tell({ type: 'left', area, end: -1 });
  }

  cross(line: Crossing['line'], at: Spot) {
    return this.tell({ type: 'crossed', line, end: at.x < 0 ? -1 : 1, at });
  }

  intoGoal(end: End = 1) {
    return this.cross('goal', spot(end * 53.6));
  }

  rest(colour: Colour | null, at = spot(20), stuck = false) {
    return this.tell({ type: 'rest', colour, at, stuck });
  }
}

export const scene = (turn: Partial<Award> = {}, game: Partial<Game> = {}, settings: MatchSettingsInput = {}) =>
  new Scene(settings).at(turn, game);
