import { createRandom, type Random } from '../random.ts';
import { colourOf, endOf, type Game } from '../rules/state.ts';
import type { Turn } from '../rules/terms.ts';
import type { Verdict } from '../rules/verdict.ts';
import { CENTRE_SPOT } from '../table/dimensions.ts';
import { KEEPER_AT_HOME } from '../table/keeping.ts';
import type { Pose } from '../table/space.ts';
import type { Layout, Table } from '../table/table-types.ts';
import { type BySide, bySide, otherSide } from '../vocabulary.ts';
import type { Player } from './controls.ts';
import { homeClearOfBall } from './keeper-room.ts';

/** Carries out the referee's verdicts on the table. */
export class Steward {
  readonly #table: Table;
  readonly #players: BySide<Player>;
  readonly #throws: Random;
  /** The table as this stop began. */
  #lie: Layout;
  #atPenalty = false;

  constructor(table: Table, players: BySide<Player>, seed: number) {
    this.#table = table;
    this.#players = players;
    this.#throws = createRandom(seed);
    this.#lie = table.layout();
  }

  toss(): void {
    this.#table.toss(this.#nextThrow());
  }

  /** Takes the kickers off and sends the keepers to their goals, leaving the ball as given. */
  clear(game: Game, ball: Pose = this.#table.layout().ball): void {
    for (const { kicker } of this.#everyone()) kicker.lift();
    const keepers = bySide((side) => homeClearOfBall(endOf(game, side), ball.position));
    this.#arrange({ ...this.#table.layout(), homeEnd: game.homeEnd, ball, keepers });
  }

  setDown(game: Game, { at, side }: Turn): void {
    this.#table.setDown(at, colourOf(game, side));
    this.clear(game);
  }

  putBack(): void {
    this.#arrange({ ...this.#lie, kickers: this.#table.layout().kickers });
  }

  carryOut(verdict: Verdict, game: Game): void {
    switch (verdict.type) {
      case 'turn':
        this.#beginTurn(game, verdict.turn);
        break;
      case 'may-kick':
        if (this.#atPenalty) this.#players[otherSide(verdict.side)].keeper.hold();
        break;
      case 'drop':
        for (const { kicker } of this.#everyone()) kicker.lift();
        this.#table.drop(verdict.at, this.#nextThrow());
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
    for (const { help, kicker, keeper } of this.#everyone()) {
      kicker.beginTurn(game, turn);
      if (help !== 'pro' && !turn.restart) keeper.target = { ...KEEPER_AT_HOME, dive: keeper.target.dive };
    }
    this.#lie = this.#table.layout();
  }

  #arrange(layout: Layout): void {
    this.#table.arrange(layout);
    for (const { keeper } of this.#everyone()) keeper.hold();
  }

  #everyone(): Player[] {
    return Object.values(this.#players);
  }

  #nextThrow(): number {
    return this.#throws.integer(0, 2 ** 30);
  }
}
