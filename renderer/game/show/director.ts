import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { openReplay } from '../../../core/game/match/replay.ts';
import type { MatchReport } from '../../../core/game/match/report.ts';
import type { MatchView } from '../../../core/game/match/view.ts';
import type { Verdict } from '../../../core/game/rules/verdict.ts';
import { goalOfTheMatch, highlightsOf } from '../../../core/game/show/highlights.ts';
import type { Moment, ReplayedMoment } from '../../../core/game/show/moment.ts';
import { hasReplay, isInNet } from '../../../core/game/show/moment.ts';
import { momentsOf } from '../../../core/game/show/moments.ts';
import type { TablePoses } from '../../../core/game/table/table-types.ts';
import { type KeptScorer, scorerOf, withScorer } from '../scene/replay/kept-scorer.ts';
import { Playback } from '../scene/replay/playback.ts';
import { SlowReplay } from '../scene/replay/slow-replay.ts';
import type { SceneModel } from '../scene/scene-model.ts';
import { LINE_UP } from './line-up.ts';

type PeriodEnd = Extract<Verdict, { type: 'period-end' }>;

/** Something that is shown while the match stands still. */
export type Interlude =
  | { readonly kind: 'opening' }
  | { readonly kind: 'interval'; readonly verdict: PeriodEnd; readonly report: MatchReport }
  | { readonly kind: 'replay'; readonly moment: Moment }
  | { readonly kind: 'highlights'; readonly moment: Moment; readonly isGoalOfTheMatch: boolean };

const SECONDS = { opening: 4, interval: 8 } as const;
/** Half-time cannot be skipped for this many seconds, in which a press is still meant for the last kick or its replay. */
const INTERVAL_STANDS = 0.6;

/** A goal's picture that has stood this long is not repeated at the end of its replay. */
const CHEERED = 1;
/** Saves and woodwork go without a replay while replays have taken more than this share of the match, after some grace. */
const REPLAYS = { share: 0.06, grace: 10 } as const;

/** Decides what is shown around the play: the opening, a goal's picture, replays, half-time and the highlights. */
export class Director {
  interlude: Interlude | null = null;
  readonly #model: SceneModel;
  readonly #match: Match;
  readonly #onCut: () => void;
  #elapsed = 0;
  #cheered = 0;
  #replayed = 0;
  #scorer: KeptScorer | null = null;
  #nextReplay: ReplayedMoment | null = null;
  #nextInterval: PeriodEnd | null = null;
  #goalOfTheMatch: Moment | undefined;

  /** `onCut` is told whenever an interlude begins or ends. */
  constructor(model: SceneModel, match: Match, onCut: () => void) {
    this.#model = model;
    this.#match = match;
    this.#onCut = onCut;
  }

  /** Something is being shown, or waits to be. */
  get isBusy(): boolean {
    return this.interlude !== null || this.#nextReplay !== null;
  }

  open(): void {
    this.#begin({ kind: 'opening' });
  }

  /** Shows the highlights, if the match had any. */
  close(): void {
    const moments = momentsOf(this.#match.report());
    const highlights = highlightsOf(moments);
    const [moment] = highlights;
    this.#goalOfTheMatch = goalOfTheMatch(moments);
    if (moment) this.#begin(this.#highlight(moment), new Playback(highlights));
  }

  /** Call each frame with what the match has done in it. */
  follow(events: readonly MatchEvent[], view: MatchView, showsReplays: boolean): void {
    for (const event of events) this.#see(event, view, showsReplays);
    // A replay waits for the ball to stop, and for a goal to be cheered. So it begins before anyone can aim.
    const isCheered = view.breakReason === 'goal' || (view.phase === 'break' && this.#nextReplay?.kind === 'penalty');
    if (this.interlude || view.phase === 'rolling' || isCheered) return;
    const [moment, verdict] = [this.#nextReplay, this.#nextInterval];
    this.#scorer = null;
    this.#model.stage(null);
    if (moment) {
      this.#nextReplay = null;
      this.#begin({ kind: 'replay', moment }, new Playback([moment], this.#cheered >= CHEERED));
    } else if (verdict) {
      this.#nextInterval = null;
      this.#begin({ kind: 'interval', verdict, report: this.#match.report() });
    }
  }

  /** Lets real time pass, and names the card whose time has run out. A reel is advanced by the scene. */
  advance(seconds: number): keyof typeof SECONDS | null {
    const { interlude } = this;
    if (interlude?.kind === 'replay') this.#replayed += seconds;
    else if (this.#model.staging?.kind === 'goal') this.#cheered += seconds;
    const shown = this.#model.playback?.moment;
    if (interlude?.kind === 'highlights' && shown && shown !== interlude.moment)
      this.interlude = this.#highlight(shown);
    if (interlude?.kind !== 'opening' && interlude?.kind !== 'interval') return null;
    this.#elapsed += seconds;
    const share = this.#elapsed / SECONDS[interlude.kind];
    if (share >= 1) this.#end();
    else this.#model.stage({ kind: 'round', share: interlude.kind === 'opening' ? share : 1 });
    return share >= 1 ? interlude.kind : null;
  }

  /** Answers whether it has ended an interlude. */
  skip(): boolean {
    if (!this.interlude || (this.interlude.kind === 'interval' && this.#elapsed < INTERVAL_STANDS)) return false;
    this.#end();
    return true;
  }

  /** The table as it is shown: both kickers stand on it for the opening, and the scorer stays after a goal. */
  posed(poses: TablePoses): TablePoses {
    if (this.interlude?.kind === 'opening') return { ...poses, ...LINE_UP };
    return this.#scorer ? withScorer(poses, this.#scorer) : poses;
  }

  #see(event: MatchEvent, { realSeconds }: MatchView, showsReplays: boolean): void {
    if (event.type === 'kick') this.#nextReplay = null;
    else if (event.type === 'period-end' && (event.period === 'first-half' || event.period === 'second-half'))
      this.#nextInterval = event;
    else if (event.type === 'moment' && hasReplay(event.moment) && isInNet(event.moment))
      this.#scorer = scorerOf(openReplay(event.moment.replay));
    else if (event.type === 'replay') {
      if (isInNet(event.moment)) this.#model.stage(new SlowReplay(event.moment).goalScene());
      const isMinor = event.moment.kind === 'save' || event.moment.kind === 'woodwork';
      const hasTime = this.#replayed <= REPLAYS.grace + REPLAYS.share * realSeconds;
      if (showsReplays && (hasTime || !isMinor)) this.#nextReplay = event.moment;
      this.#cheered = 0;
    }
  }

  #highlight(moment: Moment): Interlude {
    return { kind: 'highlights', moment, isGoalOfTheMatch: moment === this.#goalOfTheMatch };
  }

  #end(): void {
    if (!this.interlude) return;
    this.interlude = null;
    this.#model.skipReplay();
    this.#model.stage(null);
    this.#onCut();
  }

  #begin(interlude: Interlude, reel?: Playback): void {
    this.interlude = interlude;
    this.#elapsed = 0;
    if (reel) this.#model.playReplay(reel, () => this.#end());
    else this.advance(0);
    this.#onCut();
  }
}
