import type { World } from '@dimforge/rapier3d-compat';
import { createRandom } from '../../random.ts';
import { type BySide, bySide, otherSide, SIDES, type Side } from '../../vocabulary.ts';
import type { RefereeEvent } from '../rules/event.ts';
import { type Leeway, Referee } from '../rules/referee.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import { type MatchSettingsInput, matchSettingsSchema } from '../rules/settings.ts';
import type { Award, Turn } from '../rules/turn.ts';
import type { Verdict } from '../rules/verdict.ts';
import { colourOnTop } from '../table/ball.ts';
import { goalCentre, STEP_SECONDS } from '../table/dimensions.ts';
import { distance, length, type Pose, type Vector } from '../table/space.ts';
import { Table } from '../table/table.ts';
import type { MoveEnd, TableEvent, TableLayout, TablePoses } from '../table/table-types.ts';
import { obey } from './controls.ts';
import { describeMatch } from './describe.ts';
import type { MatchEvent } from './events.ts';
import { HELP } from './help.ts';
import { isWellFormed, type MatchInput } from './input.ts';
import { KeeperHand } from './keeper-hand.ts';
import { KeeperHelp } from './keeper-help.ts';
import { withFiguresOfLog } from './kick-log.ts';
import { KickLogger } from './kick-logger.ts';
import { KickerHand } from './kicker-hand.ts';
import type { OwnMatch } from './match-types.ts';
import { MomentWatch } from './moment-watch.ts';
import type { PlayerHands } from './player-hands.ts';
import { Preview } from './preview.ts';
import { Recorder } from './recorder.ts';
import type { MatchReport } from './report.ts';
import { restoreKick, saveKick } from './saved-kick.ts';
import { kindOfKick, secondsToGoal } from './shots.ts';
import { realStep, type SlowSpell, slowSpell } from './slow-motion.ts';
import type { MatchSnapshot, SavedKick } from './snapshot.ts';
import { Statistics } from './statistics.ts';
import { steadiedAim } from './steady-aim.ts';
import { TableSetter } from './table-setter.ts';
import type { MatchView } from './view.ts';

export interface MatchOptions {
  /** The table is built into it. */
  readonly world: World;
  readonly settings: MatchSettingsInput;
  readonly seed: number;
  /** A saved match to continue. Its settings and seed replace the two above. */
  readonly resume?: MatchSnapshot | null;
}

/** The random stream that throws and kicks use. Streams 0 and 1 belong to the two sides' computer players. */
const LUCK = 2;
/** The stream of a helping keeper's errors. */
const KEEPER_HELP = 3;

const FULL_PACE: SlowSpell = { pace: 1, seconds: 0 };

class RefereedMatch implements OwnMatch {
  paused = false;
  readonly #seed: number;
  readonly #table: Table;
  readonly #players: BySide<PlayerHands>;
  readonly #setter: TableSetter;
  readonly #preview: Preview;
  readonly #recorder: Recorder;
  readonly #moments: MomentWatch;
  readonly #statistics: Statistics;
  readonly #kicks: KickLogger;
  readonly #referee: Referee;
  #snapshot: MatchSnapshot;
  #inputs: (readonly [Side, MatchInput])[] = [];
  #events: MatchEvent[] = [];
  #slow = FULL_PACE;
  #realSeconds = 0;
  #draws: number;
  /** The kick that was under way when the match was saved. */
  #unfinished: { readonly kick: SavedKick; readonly ball: Pose } | null = null;

  constructor({ world, settings, seed, resume }: MatchOptions) {
    this.#referee = new Referee(resume?.game.settings ?? matchSettingsSchema.parse(settings));
    this.#seed = resume?.seed ?? seed;
    this.#draws = resume?.draws ?? 0;
    const { strictWall } = RULE_SETS[this.#referee.game.settings.ruleSet];
    const table = new Table(world);
    this.#table = table;
    this.#players = bySide((side) => {
      const help = HELP[this.#referee.game.settings.help[side]];
      const kicker = new KickerHand(table, side, help, resume?.feet[side] ?? 'all-round', strictWall);
      const keeper = new KeeperHand(table, this.#referee, side);
      const keeperHelp = new KeeperHelp(keeper, this.#referee.game.settings.handicaps[side].keeper);
      return { side, help, kicker, keeper, keeperHelp };
    });
    this.#setter = new TableSetter(table, this.#players, () => this.#nextSeed());
    this.#preview = new Preview(table);
    this.#recorder = new Recorder(table);
    this.#moments = new MomentWatch(this.#recorder);
    this.#statistics = new Statistics(resume ? withFiguresOfLog(resume.report, resume.report.kicks) : undefined);
    this.#kicks = new KickLogger(resume?.report.kicks);
    if (resume?.turn || resume?.finished) this.#resume(resume);
    else if (this.#referee.phase === 'toss') this.#setter.toss();
    this.#snapshot = this.#takeSnapshot();
  }

  get finished(): boolean {
    return this.#referee.phase === 'full-time';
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
    for (const side of SIDES) this.#players[side].keeperHelp.step(realStep(this.pace));
    const seconds = this.#passRealTime();
    this.#finishSavedKick();
    for (const [side, input] of this.#inputs.splice(0)) this.#obey(side, input);
    for (const side of SIDES) this.#moveHands(this.#players[side], seconds);
    for (const event of this.#table.step(seconds)) this.#observe(event);
    this.#kicks.follow(this.#table.ball.position);
    // The ball was moved by neither a kick nor a foul. It goes back, so that the turn does not change.
    if (this.#referee.stop && !this.#table.ball.resting) this.#setter.putBack();
    this.#recorder.record(seconds);
    const replays = this.#recorder.isComplete ? this.#moments.finish() : [];
    for (const replay of replays) {
      this.#emit(replay);
      this.#checkpoint();
    }
    this.#tell({ type: 'tick', seconds, ball: this.#table.ball.position });
    return this.#events.splice(0);
  }

  setUp(award: Award, ball?: Pose, leeway?: Leeway): void {
    this.#inputs = [];
    this.#events = [];
    this.#slow = FULL_PACE;
    this.#kicks.breakOff();
    const verdicts = this.#referee.startOver(award, leeway);
    this.#setter.setDown(this.#referee.game, award);
    this.#adopt(verdicts);
    if (ball) this.#setter.turnBall(ball);
  }

  view(): MatchView {
    const { paused, pace } = this;
    const seen = describeMatch(this.#referee, this.#players, this.#table.ball);
    return { ...seen, lie: this.#setter.lie, paused, pace, realSeconds: this.#realSeconds };
  }

  poses(): TablePoses {
    return this.#table.poses();
  }

  layout(): TableLayout {
    return this.#table.layout();
  }

  previewKick(side: Side, power: number): readonly Vector[] {
    const { stop } = this.#referee;
    const { help, kicker } = this.#players[side];
    if (!stop || kicker.placement.kind !== 'at-ball' || !Number.isFinite(power)) return [];
    const given = (help.blocksFouls ? this.#preview.powerToSatisfy(stop, power) : null) ?? power;
    return this.#preview.path(side, given, this.#aimOf(side, given));
  }

  report(): MatchReport {
    return { ...this.#statistics.report(this.#referee.game), kicks: this.#kicks.log };
  }

  snapshot(): MatchSnapshot {
    return this.#referee.stop && !this.#snapshot.kick ? this.#takeSnapshot() : this.#snapshot;
  }

  dispose(): void {
    this.#preview.dispose();
    this.#table.dispose();
  }

  #resume({ game, turn, ball, kick }: MatchSnapshot): void {
    this.#unfinished = kick && { kick, ball };
    this.#setter.clear(game, ball);
    this.#adopt(this.#referee.resume(game, turn));
  }

  /** Advances real time and slow motion by one step, and returns the table time that the step covers. */
  #passRealTime(): number {
    const { pace, seconds } = this.#slow;
    const step = Math.min(STEP_SECONDS, realStep(pace) * pace);
    this.#realSeconds += realStep(pace);
    this.#slow = seconds > step ? { pace, seconds: seconds - step } : FULL_PACE;
    return step;
  }

  #nextSeed(): number {
    return createRandom(this.#seed, LUCK, this.#draws++).integer(0, 2 ** 30);
  }

  /** The aim with which that side's foot would really strike. */
  #aimOf(side: Side, power: number): number {
    const { stop, game } = this.#referee;
    const { stance } = this.#players[side].kicker;
    if (stop?.side !== side) return stance.aim;
    return steadiedAim(stop, this.#table.ball, stance, power, game.settings.handicaps[side].foot);
  }

  /** The taker's kick is saved before its luck is drawn, so that a reload brings the same kick and no second chance. */
  #swing(side: Side, power: number): void {
    const { stop, game } = this.#referee;
    const before = stop?.side === side && this.#takeSnapshot(saveKick(this.#table, this.#players, stop, power));
    const { kicker } = this.#players[side];
    const aim = this.#aimOf(side, power);
    if (stop && aim !== kicker.stance.aim) kicker.adjust({ aim }, stop.at);
    if (!this.#table.swing(side, power, this.#nextSeed(), game.settings.handicaps[side].foot)) return;
    this.#recorder.swing();
    const stroke = { ...kicker.stance, power };
    this.#kicks.swing(side, { game, layout: this.#table.layout(), stroke });
    if (before) this.#checkpoint(before);
  }

  #finishSavedKick(): void {
    const [unfinished, turn] = [this.#unfinished, this.#referee.stop];
    if (!unfinished || !turn) return;
    const { kick, ball } = unfinished;
    const defender = otherSide(turn.side);
    this.#unfinished = null;
    this.#tell({ type: 'ready', side: defender });
    restoreKick(this.#table, this.#players, turn, kick, ball);
    if (kick.keeperEarly) this.#tell({ type: 'keeper-moved', side: defender, at: goalCentre(turn.end) });
    this.#swing(turn.side, kick.power);
  }

  #obey(side: Side, input: MatchInput): void {
    const reason = obey(this.#players[side], input, {
      table: this.#table,
      preview: this.#preview,
      referee: this.#referee,
      players: this.#players,
      setter: this.#setter,
      tell: (event) => this.#tell(event),
      swing: (kicking, power) => this.#swing(kicking, power),
      nextSeed: () => this.#nextSeed(),
    });
    if (reason) this.#emit({ type: 'refused', side, input: input.type, reason });
  }

  #moveHands({ side, kicker, keeper }: PlayerHands, seconds: number): void {
    kicker.step(seconds);
    keeper.step();
    if (!keeper.movedEarly()) return;
    this.#tell({ type: 'keeper-moved', side, at: this.#table.poses().keepers[side].position });
  }

  #observe(event: TableEvent): void {
    const { stop } = this.#referee;
    if (event.type === 'move-ended') {
      this.#endMove(event);
      return;
    }
    if (event.type === 'contact') {
      this.#emit(event);
      this.#recorder.contact(event);
      this.#kicks.contact(event);
    }
    if (event.type === 'contact' && event.part === 'foot' && stop) this.#strike(event.side, stop);
    else this.#tell(event);
  }

  #endMove({ side, move, touched }: MoveEnd): void {
    const { resting, position, rotation } = this.#table.ball;
    if (move === 'swing' && !touched) this.#emit({ type: 'swing-missed', side });
    // If the keeper did not move the ball, the table reports no rest, so the referee is told of one here.
    if (move === 'keeper-play' && resting) {
      this.#tell({ type: 'rest', at: { x: position.x, z: position.z }, colour: colourOnTop(rotation), stuck: false });
    }
  }

  #strike(side: Side, turn: Turn): void {
    const { velocity } = this.#table.ball;
    const other = this.#players[otherSide(side)].kicker;
    const mayScore = side === turn.side && turn.mayScore;
    const flight = mayScore ? secondsToGoal(turn.at, velocity, turn.end) : null;
    const range = distance(turn.at, goalCentre(turn.end));
    if (flight !== null) this.#faceShot(otherSide(side), flight, range);
    const { at, restart } = turn;
    this.#emit({
      type: 'kick',
      side,
      at,
      restart,
      speed: length(velocity),
      stance: this.#players[side].kicker.stance,
      threatens: flight !== null,
    });
    const kind = kindOfKick(turn, velocity);
    this.#kicks.strike(side, turn, kind);
    this.#tell({ type: 'strike', side, kind, blocker: other.placement });
    this.#players[side].kicker.followThrough();
    this.#players[otherSide(side)].keeper.spring();
    // The other kicker is lifted, or his swing would meet a moving ball (H10).
    if (other.placement.kind === 'at-ball') other.lift();
  }

  /** Gives the defender his slow motion, and the help of his handicap. */
  #faceShot(side: Side, flight: number, range: number): void {
    const { slowMotion, handicaps } = this.#referee.game.settings;
    this.#slow = slowSpell(slowMotion, flight, range, handicaps[side].slowShots);
    const random = createRandom(this.#seed, KEEPER_HELP, this.#draws);
    this.#players[side].keeperHelp.watch({ side, random, look: () => this.view(), layout: () => this.layout() });
  }

  #tell(event: RefereeEvent): void {
    this.#adopt(this.#referee.see(event));
  }

  #adopt(verdicts: readonly Verdict[]): void {
    if (verdicts.length === 0) return;
    for (const verdict of verdicts) this.#announce(verdict);
    const { phase } = this.#referee;
    const stopped = verdicts.some((verdict) => verdict.type === 'turn' && !verdict.turn.restart && !this.#unfinished);
    if (stopped || phase === 'break' || phase === 'full-time') this.#checkpoint();
    const waited = verdicts.find((verdict) => verdict.type === 'may-kick');
    if (waited) this.#tell({ type: 'wall-stands', blocker: this.#players[otherSide(waited.side)].kicker.placement });
  }

  #announce(verdict: Verdict): void {
    const { game } = this.#referee;
    const ended = this.#kicks.close(verdict, this.#table.ball.position);
    if (ended) this.#emit(ended);
    this.#emit(verdict);
    const standing = { game, goals: this.#statistics.goals, isDecided: this.#referee.isDecided };
    for (const event of this.#moments.see(verdict, ended, standing)) this.#emit(event);
    this.#setter.carryOut(verdict, game);
    if (verdict.type === 'turn') this.#recorder.stop();
  }

  #emit(event: MatchEvent): void {
    this.#statistics.note(event);
    this.#events.push(event);
  }

  #checkpoint(snapshot = this.#takeSnapshot()): void {
    this.#snapshot = snapshot;
    this.#emit({ type: 'checkpoint' });
  }

  #takeSnapshot(kick = this.#unfinished?.kick ?? null): MatchSnapshot {
    const { game, award } = this.#referee;
    return {
      version: 1,
      seed: this.#seed,
      game,
      draws: this.#draws,
      kick,
      turn: award,
      finished: this.finished,
      ball: this.#unfinished?.ball ?? this.#table.layout().ball,
      feet: bySide((side) => this.#players[side].kicker.stance.foot),
      report: this.report(),
    };
  }
}

export const createMatch = (options: MatchOptions): OwnMatch => new RefereedMatch(options);
