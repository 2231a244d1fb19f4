import { dequal } from 'dequal';
import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchEvent } from '../../core/game/match/events.ts';
import { createMatch } from '../../core/game/match/match.ts';
import type { MatchReport } from '../../core/game/match/report.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { createWorld } from '../../core/game/table/world.ts';
import type { Level, Side } from '../../core/vocabulary.ts';
import { MARGINS } from '../../renderer/game/play/hud/margins.ts';
import { ScreenMatch } from '../../renderer/game/play/live/screen-match.ts';
import { CameraCrew } from '../../renderer/game/scene/camera/camera-crew.ts';
import { SceneModel } from '../../renderer/game/scene/scene-model.ts';
import { createPerson, filtered } from '../fairness/person.ts';
import { computer } from '../fairness/series.ts';
import { showsBallAndScorer } from './in-sight.ts';

export interface BroadcastOrder {
  readonly seed: number;
  readonly opponent: Level;
  readonly ruleSet: RuleSetId;
}

export interface Broadcast {
  readonly report: MatchReport;
  /** The match's own time with its breaks, and the time from the opening to the end of the highlights. */
  readonly ownSeconds: number;
  readonly shownSeconds: number;
  /** For each goal, whether every frame of its picture showed ball and scorer. */
  readonly goals: readonly boolean[];
  /** Frames in which something was shown over a kick that had been begun. */
  readonly interruptions: number;
}

const FRAME = 1 / 30;
const ORDERS = {
  camera: 'broadcast',
  margins: MARGINS.playing,
  bounds: { left: 0, top: 0, width: 1920, height: 1080 },
  calm: false,
} as const;

/** He sits through every break. */
const patient =
  (person: Controller): Controller =>
  (match, events) =>
    person(
      filtered(match, ({ type }) => type !== 'ready' || match.view().phase !== 'break'),
      events,
    );

/** @public Plays the scripted person's match as the screen shows it, and skips nothing. A worker finds it by its name. */
export function broadcast({ seed, opponent, ruleSet }: BroadcastOrder): Broadcast {
  const [world, model, crew] = [createWorld(), new SceneModel(), new CameraCrew()];
  const match = createMatch({ world, seed, settings: { ruleSet } });
  const live = new ScreenMatch(match, model, [patient(createPerson('home', seed)), computer(opponent)('away', seed)]);
  const goals: { readonly scorer: Side; isShown: boolean | null }[] = [];
  let [kicker, stopBegan, interruptions, frames] = ['home' as Side, 0, 0, 0];
  const onEvents = (events: readonly MatchEvent[]): void => {
    for (const event of events) {
      if (event.type === 'kick') kicker = event.side;
      if (event.type === 'turn') stopBegan = match.view().realSeconds;
      if (event.type === 'goal') goals.push({ scorer: kicker, isShown: null });
    }
  };
  let checked: unknown;
  while (!live.store.getState().over) {
    live.frame(1000 * FRAME * frames++, { people: [], opens: true, showsReplays: true, onEvents });
    model.advanceReplay(FRAME);
    crew.work(model, ORDERS, FRAME);
    const [{ view, interlude }, goal] = [live.store.getState(), goals.at(-1)];
    if (model.isCinematic && (view.phase === 'wait' || view.phase === 'kick') && view.realSeconds > stopBegan)
      interruptions++;
    const picture = [model.poses, model.projection.camera.position.toArray()];
    if (!goal || model.staging?.kind !== 'goal' || interlude || dequal(picture, checked)) continue;
    goal.isShown = goal.isShown !== false && showsBallAndScorer(model, goal.scorer, MARGINS.show);
    checked = picture;
  }
  const [report, ownSeconds] = [match.report(), match.view().realSeconds];
  live.dispose();
  world.free();
  return {
    report,
    ownSeconds,
    shownSeconds: frames * FRAME,
    goals: goals.map(({ isShown }) => isShown === true),
    interruptions,
  };
}
