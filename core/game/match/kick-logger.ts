import { otherSide } from '../../vocabulary.ts';
import { colourOf, type Game, matchSecond } from '../rules/game.ts';
import type { Turn } from '../rules/turn.ts';
import type { Verdict } from '../rules/verdict.ts';
import { asWall } from '../rules/walls.ts';
import {
  clamp,
  combine,
  turnAbout,
  turnToHeading,
  UNTURNED,
  unit,
  type Vector,
  vector,
  wrapAngle,
} from '../table/space.ts';
import type { Contact, TableLayout } from '../table/table-types.ts';
import { type KickLog, type KickOutcome, type LoggedKick, MOST_KICKS, packKick } from './kick-log.ts';

/** The rotation that leaves the ball's shape as it is and swaps its colours. */
const SWAP_COLOURS = turnAbout(unit(vector(1, -1, 0)), Math.PI);

type Begun = Omit<LoggedKick, 'isShot' | 'outcome' | 'to'>;

const turned = ({ x, y, z }: Vector, end: number): Vector => vector(x * end, y, z * end);

type Position = Pick<LoggedKick, 'ball' | 'stroke' | 'wall' | 'keeper'>;

/** Turns the whole position by 180° if `end` is -1. */
function turnedPosition({ ball, stroke, wall, keeper }: Position, end: number, swapColours: boolean): Position {
  const about = end === 1 ? 0 : Math.PI;
  const rotation = combine(turnToHeading(about), combine(ball.rotation, swapColours ? SWAP_COLOURS : UNTURNED));
  return {
    ball: { position: turned(ball.position, end), rotation },
    stroke: { ...stroke, aim: wrapAngle(stroke.aim + about), power: clamp(stroke.power, 0, 1) },
    wall: wall && { ...wall, at: { x: wall.at.x * end, z: wall.at.z * end }, facing: wrapAngle(wall.facing + about) },
    keeper: { slide: keeper.slide * end, forward: keeper.forward, dive: keeper.dive * end },
  };
}

/** A logged kick as its defender saw it: its taker attacks -x, in black. */
export const seenFromOtherEnd = (kick: LoggedKick): LoggedKick => ({
  ...kick,
  ...turnedPosition(kick, -1, true),
  to: turned(kick.to, -1),
});

function asTakerSaw(game: Game, turn: Turn, layout: TableLayout, stroke: LoggedKick['stroke']): Begun {
  const { side, end, restart } = turn;
  const [wall, keeper] = [asWall(layout.kickers[otherSide(side)]), layout.keepers[otherSide(side)]];
  return {
    side,
    second: matchSecond(game),
    restart,
    mustShoot: turn.mustShoot !== null,
    ...turnedPosition({ ball: layout.ball, stroke, wall, keeper }, end, colourOf(game, side) !== 'white'),
  };
}

/** Writes the log of a match's kicks. A shoot-out is no part of it. */
export class KickLogger {
  log: KickLog;
  #open: { readonly kick: Begun; readonly end: number; isShot: boolean | null; stop: Contact | null } | null = null;

  constructor(sofar: KickLog = []) {
    this.log = sofar;
  }

  /** Opens an entry when the taker presses the button. */
  swing(game: Game, turn: Turn, layout: TableLayout, stroke: LoggedKick['stroke']): void {
    if (game.period === 'shoot-out' || this.log.length >= MOST_KICKS) return;
    this.#open = { kick: asTakerSaw(game, turn, layout, stroke), end: turn.end, isShot: null, stop: null };
  }

  strike(side: LoggedKick['side'], isShot: boolean): void {
    if (this.#open?.kick.side === side) this.#open.isShot = isShot;
  }

  contact(contact: Contact): void {
    if (this.#open && contact.side === otherSide(this.#open.kick.side)) this.#open.stop ??= contact;
  }

  breakOff(): void {
    this.#open = null;
  }

  /** The first verdict after the strike says how the kick ended. */
  close(verdict: Verdict, ball: Vector): void {
    const open = this.#open;
    this.#open = null;
    if (!open || open.isShot === null) return;
    const { kick, end, stop } = open;
    const scored = verdict.type === 'goal' && verdict.side === kick.side;
    const isShot = open.isShot || scored;
    const stopped = stop ? (stop.part === 'keeper' ? 'saved' : 'blocked') : 'missed';
    const outcome = scored ? 'goal' : isShot ? stopped : placingOutcome(verdict, kick);
    const to = turned(isShot && !scored && stop ? stop.at : ball, end);
    this.log = [...this.log, packKick({ ...kick, isShot, outcome, to })];
  }
}

function placingOutcome(verdict: Verdict, { side }: Begun): KickOutcome {
  if (verdict.type === 'turn') return verdict.turn.side === side ? 'kept' : 'lost';
  return verdict.type === 'out' || verdict.type === 'goal' ? 'out' : 'void';
}
