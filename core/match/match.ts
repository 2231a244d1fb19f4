import type { World } from '@dimforge/rapier3d-compat';
import type { RefereeEvent } from '../rules/event.ts';
import { fullTime } from '../rules/periods.ts';
import { judge, openingState } from '../rules/referee.ts';
import { mayScoreFrom } from '../rules/rolling.ts';
import { type MatchSettingsInput, matchSettingsSchema } from '../rules/settings.ts';
import { breakFor, endOf, isStop, type RefereeState, type Ruling, type Stop } from '../rules/state.ts';
import { beginTurn } from '../rules/stop.ts';
import type { Turn } from '../rules/terms.ts';
import type { Verdict } from '../rules/verdict.ts';
import { colourOnTop } from '../table/ball.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { length, type Vector } from '../table/space.ts';
import { createTable } from '../table/table.ts';
import type { Layout, MoveEnd, Table, TableEvent, TablePoses } from '../table/table-types.ts';
import { type BySide, bySide, otherSide, SIDES, type Side } from '../vocabulary.ts';
import { obey, type Player } from './controls.ts';
import { describeMatch } from './describe.ts';
import type { MatchEvent } from './events.ts';
import { isWellFormed, type MatchInput } from './input.ts';
import { KeeperHand } from './keeper-hand.ts';
import { KickerHand } from './kicker-hand.ts';
import type { OwnMatch } from './match-types.ts';
import { Preview } from './preview.ts';
import { Recorder } from './recorder.ts';
import type { MatchReport } from './report.ts';
import { Scorer } from './scorer.ts';
import { type SlowSpell, secondsToGoal, slowSpell } from './shots.ts';
import type { MatchSnapshot } from './snapshot.ts';
import { Steward } from './steward.ts';
import type { MatchView } from './view.ts';

export interface MatchOptions {
  /** The table is built into it. */
  readonly world: World;
  readonly settings: MatchSettingsInput;
  readonly seed: number;
  /** Goes on from there, with the settings and seed that it holds. */
  readonly resume?: MatchSnapshot | null;
}

const FULL_PACE: SlowSpell = { pace: 1, seconds: 0 };

class RefereedMatch implements OwnMatch {
  paused = false;
  readonly #seed: number;
  readonly #table: Table;
  readonly #players: BySide<Player>;
  readonly #steward: Steward;
  readonly #preview: Preview;
  readonly #recorder: Recorder;
  readonly #scorer: Scorer;
  #state: RefereeState;
  #snapshot: MatchSnapshot;
  #inputs: (readonly [Side, MatchInput])[] = [];
  #events: MatchEvent[] = [];
  #slow = FULL_PACE;
  #realSeconds = 0;

  constructor({ world, settings, seed, resume }: MatchOptions) {
    this.#state = openingState(resume?.game.settings ?? matchSettingsSchema.parse(settings));
    this.#seed = resume?.seed ?? seed;
    const table = createTable(world);
    this.#table = table;
    this.#players = bySide((side) => {
      const help = this.#state.game.settings.help[side];
      const kicker = new KickerHand(table, side, help, resume?.feet[side] ?? 'all-round');
      return { side, help, kicker, keeper: new KeeperHand(table, side) };
    });
    this.#steward = new Steward(table, this.#players, this.#seed);
    this.#preview = new Preview(table);
    this.#recorder = new Recorder(table);
    this.#scorer = new Scorer(resume?.report);
    if (resume?.turn || resume?.finished) this.#resume(resume);
    else this.#steward.toss();
    this.#snapshot = this.#takeSnapshot();
  }

  get finished(): boolean {
    return this.#state.phase.name === 'full-time';
  }

  get pace(): number {
    return this.#slow.pace;
  }

  send(side: Side, input: MatchInput): void {
    if (input.type === 'pause') this.paused = input.paused;
    else if (isWellFormed(input)) this.#inputs.push([side, input]);
  }

  step(): readonly MatchEvent[] {
    if (this.paused) return [];
    this.#passRealTime();
    for (const [side, input] of this.#inputs.splice(0)) this.#obey(side, input);
    for (const side of SIDES) this.#moveHands(this.#players[side]);
    for (const event of this.#table.step()) this.#observe(event);
    // Whatever stirred the ball was neither a kick nor a foul, so it must not change whose turn it is.
    if (isStop(this.#state.phase) && !this.#table.ball.resting) this.#steward.putBack();
    const replay = this.#recorder.record();
    if (replay) {
      this.#emit({ type: 'replay', replay });
      this.#checkpoint();
    }
    this.#tell({ type: 'tick', seconds: STEP_SECONDS, ball: this.#table.ball.position });
    return this.#events.splice(0);
  }

  setUp(turn: Turn): void {
    const { settings, score } = this.#state.game;
    const game = { ...openingState(settings).game, score };
    this.#inputs = [];
    this.#events = [];
    this.#slow = FULL_PACE;
    this.#scorer.breakOff();
    this.#steward.setDown(game, turn);
    this.#adopt(beginTurn(game, turn));
  }

  view(): MatchView {
    const { paused, pace } = this;
    const seen = describeMatch(this.#state, this.#players, this.#table.ball);
    return { ...seen, paused, pace, realSeconds: this.#realSeconds };
  }

  poses(): TablePoses {
    return this.#table.poses();
  }

  layout(): Layout {
    return this.#table.layout();
  }

  previewKick(side: Side, power: number): readonly Vector[] {
    const { phase } = this.#state;
    const { help, kicker } = this.#players[side];
    if (!isStop(phase) || kicker.placement.kind !== 'at-ball' || !Number.isFinite(power)) return [];
    return this.#preview.path(side, help === 'beginner' ? this.#preview.powerToClear(phase.turn, power) : power);
  }

  report(): MatchReport {
    return this.#scorer.report(this.#state.game);
  }

  snapshot(): MatchSnapshot {
    return this.#snapshot;
  }

  dispose(): void {
    this.#preview.dispose();
    this.#table.dispose();
  }

  #resume({ game, turn, ball }: MatchSnapshot): void {
    this.#steward.clear(game, ball);
    if (turn) this.#state = { game, phase: breakFor('resume', turn) };
    else this.#adopt(fullTime(game));
  }

  #passRealTime(): void {
    const { pace, seconds } = this.#slow;
    this.#realSeconds += STEP_SECONDS / pace;
    this.#slow = seconds > STEP_SECONDS ? { pace, seconds: seconds - STEP_SECONDS } : FULL_PACE;
  }

  #obey(side: Side, input: MatchInput): void {
    const reason = obey(this.#players[side], input, {
      table: this.#table,
      preview: this.#preview,
      state: this.#state,
      players: this.#players,
      tell: (event) => this.#tell(event),
    });
    if (reason) this.#emit({ type: 'refused', side, input: input.type, reason });
    else if (input.type === 'kick') this.#recorder.swing();
  }

  #moveHands({ side, kicker, keeper }: Player): void {
    kicker.step();
    keeper.step(this.#state);
    if (!keeper.movedEarly(this.#state)) return;
    this.#tell({ type: 'keeper-moved', side, at: this.#table.poses().keepers[side].position });
  }

  #observe(event: TableEvent): void {
    const { phase } = this.#state;
    if (event.type === 'move-ended') {
      this.#endMove(event);
      return;
    }
    if (event.type === 'contact') {
      this.#emit(event);
      this.#recorder.contact(event);
    }
    if (event.type === 'contact' && event.part === 'foot' && isStop(phase)) this.#strike(event.side, phase);
    else this.#tell(event);
  }

  #endMove({ side, move, touched }: MoveEnd): void {
    const { resting, position, rotation } = this.#table.ball;
    if (move === 'swing' && !touched) this.#emit({ type: 'swing-missed', side });
    // A keeper who has not moved the ball leaves the table nothing to report.
    if (move === 'keeper-play' && resting) {
      this.#tell({ type: 'rest', at: { x: position.x, z: position.z }, colour: colourOnTop(rotation), stuck: false });
    }
  }

  #strike(side: Side, { turn }: Stop): void {
    const { game } = this.#state;
    const { velocity } = this.#table.ball;
    const other = this.#players[otherSide(side)].kicker;
    const mayScore = side === turn.side && mayScoreFrom(turn);
    const flight = mayScore ? secondsToGoal(turn.at, velocity, endOf(game, otherSide(side))) : null;
    if (flight !== null) this.#slow = slowSpell(game.settings.slowMotion, flight);
    const { at, restart } = turn;
    this.#emit({ type: 'kick', side, at, restart, speed: length(velocity), shot: flight !== null });
    if (game.period === 'shoot-out') this.#scorer.breakOff();
    this.#tell({ type: 'strike', side, blocker: other.placement });
    this.#players[side].kicker.followThrough();
    // His own swing would meet a moving ball (H10).
    if (other.placement.kind === 'at-ball') other.lift();
  }

  #tell(event: RefereeEvent): void {
    this.#adopt(judge(this.#state, event));
  }

  #adopt({ state, verdicts }: Ruling): void {
    this.#state = state;
    if (verdicts.length === 0) return;
    for (const verdict of verdicts) this.#announce(verdict);
    const { name } = state.phase;
    const stopped = verdicts.some((verdict) => verdict.type === 'turn' && !verdict.turn.restart);
    if (stopped || name === 'break' || name === 'full-time') this.#checkpoint();
  }

  #announce(verdict: Verdict): void {
    const { game } = this.#state;
    const outcome = this.#scorer.close(verdict, this.#table.ball.position);
    if (outcome) this.#emit(outcome);
    this.#emit(verdict);
    this.#steward.carryOut(verdict, game);
    if (verdict.type === 'turn') this.#recorder.stop();
    if (verdict.type === 'goal') this.#recorder.goal({ side: verdict.side, end: endOf(game, otherSide(verdict.side)) });
  }

  #emit(event: MatchEvent): void {
    this.#scorer.note(event);
    this.#events.push(event);
  }

  #checkpoint(): void {
    this.#snapshot = this.#takeSnapshot();
    this.#emit({ type: 'checkpoint' });
  }

  #takeSnapshot(): MatchSnapshot {
    const { game, phase } = this.#state;
    return {
      version: 1,
      seed: this.#seed,
      game,
      turn: 'turn' in phase ? phase.turn : null,
      finished: this.finished,
      ball: this.#table.layout().ball,
      feet: bySide((side) => this.#players[side].kicker.stance.foot),
      report: this.report(),
    };
  }
}

export const createMatch = (options: MatchOptions): OwnMatch => new RefereedMatch(options);
