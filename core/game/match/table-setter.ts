import { type BySide, bySide, otherSide } from '../../vocabulary.ts';
import { colourOf, endOf, type Game } from '../rules/game.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { Award, Turn } from '../rules/turn.ts';
import type { Verdict } from '../rules/verdict.ts';
import { type Lie, restartPose, USUAL_LIE } from '../table/ball.ts';
import { CENTRE_SPOT, otherEnd } from '../table/dimensions.ts';
import { inKeeperReach, KEEPER_AT_HOME, type KeeperStance } from '../table/keeping.ts';
import type { Pose } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import type { TableLayout } from '../table/table-types.ts';
import { clearOfBall, homeClearOfBall } from './keeper-room.ts';
import type { PlayerHands } from './player-hands.ts';
import { openingKeeper } from './positions.ts';

/** Sets ball and figures as the referee's verdicts require. */
export class TableSetter {
  lie = USUAL_LIE;
  readonly #table: Table;
  readonly #players: BySide<PlayerHands>;
  readonly #nextSeed: () => number;
  /** The table as this stop began. */
  #atStop: TableLayout;
  #atPenalty = false;

  constructor(table: Table, players: BySide<PlayerHands>, nextSeed: () => number) {
    this.#table = table;
    this.#players = players;
    this.#nextSeed = nextSeed;
    this.#atStop = table.layout();
  }

  toss(): void {
    this.#table.toss(this.#nextSeed());
  }

  /** Takes the kickers off and sends the keepers to their goals, leaving the ball as given. */
  clear(game: Game, ball: Pose = this.#table.layout().ball): void {
    for (const { kicker, keeperHelp } of this.#everyone()) {
      kicker.lift();
      keeperHelp.rest();
    }
    const keepers = bySide((side) => homeClearOfBall(endOf(game, side), ball.position));
    this.#arrange({ ...this.#table.layout(), homeEnd: game.homeEnd, ball, keepers });
  }

  setDown(game: Game, { at, side }: Award): void {
    this.lie = USUAL_LIE;
    this.#table.setDown(at, colourOf(game, side));
    this.clear(game);
  }

  /** The taker sets the ball down again (T5). His own keeper makes room for it, and the defence stays as it is. */
  setBall(game: Game, { at, side }: Turn, lie: Lie): void {
    const { kicker, keeper } = this.#players[side];
    const { kickers, keepers } = this.#table.layout();
    keeper.target = homeClearOfBall(endOf(game, side), at);
    const ball = restartPose(at, colourOf(game, side), lie);
    this.lie = lie;
    this.#atStop = { ball, homeEnd: game.homeEnd, kickers, keepers: { ...keepers, [side]: keeper.target } };
    this.#table.arrange(this.#atStop);
    kicker.goToBall(at);
  }

  /** For practice: lays the ball in exactly this pose for the present stop. */
  turnBall(ball: Pose): void {
    this.#atStop = { ...this.#table.layout(), ball };
    this.#table.arrange(this.#atStop);
  }

  /** Restores the table as this stop began. A keeper who touches the ball steps aside, or he would stir it again. */
  putBack(): void {
    const { ball, homeEnd, keepers } = this.#atStop;
    const clear = bySide((side) =>
      clearOfBall(side === 'home' ? homeEnd : otherEnd(homeEnd), keepers[side], ball.position),
    );
    this.#arrange({ ball, homeEnd, keepers: clear, kickers: this.#table.layout().kickers });
  }

  carryOut(verdict: Verdict, game: Game): void {
    switch (verdict.type) {
      case 'turn':
        this.#beginTurn(game, verdict.turn);
        break;
      case 'may-kick':
        if (this.#atPenalty) this.#players[otherSide(verdict.side)].keeper.hold();
        if (RULE_SETS[game.settings.ruleSet].strictWall) this.#players[otherSide(verdict.side)].kicker.letGo();
        break;
      case 'drop':
        for (const { kicker, keeperHelp } of this.#everyone()) {
          kicker.lift();
          keeperHelp.rest();
        }
        this.#table.drop(verdict.at, this.#nextSeed());
        break;
      case 'put-back':
        this.putBack();
        break;
      case 'period-end':
        this.#table.setDown(CENTRE_SPOT, game.homeColour);
        this.clear(game);
        break;
    }
  }

  #beginTurn(game: Game, turn: Turn): void {
    if (turn.restart) this.setDown(game, turn);
    this.#atPenalty = turn.restart === 'penalty';
    for (const { side, help, kicker, keeper, keeperHelp } of this.#everyone()) {
      keeperHelp.rest();
      keeper.guess = 0;
      keeper.wasEarly = false;
      kicker.beginTurn(turn);
      if (!help.setsUp || (turn.restart && side === turn.side)) continue;
      const place = side === turn.side ? this.#waitingPlace(game, turn) : openingKeeper(turn);
      keeper.target = { ...place, dive: keeper.target.dive };
    }
    this.#atStop = this.#table.layout();
  }

  /** With the ball in his reach, the taker's keeper stays put, since he could knock it into goal on his way back. */
  #waitingPlace(game: Game, { side, at }: Turn): KeeperStance {
    return inKeeperReach(endOf(game, side), at) ? this.#table.keeper(side) : KEEPER_AT_HOME;
  }

  #arrange(layout: TableLayout): void {
    this.#table.arrange(layout);
    for (const { keeper } of this.#everyone()) keeper.hold();
  }

  #everyone(): PlayerHands[] {
    return Object.values(this.#players);
  }
}
