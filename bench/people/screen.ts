import type { Match } from '../../core/game/match/match-types.ts';
import type { MatchView } from '../../core/game/match/view.ts';
import { otherSide, type Side } from '../../core/vocabulary.ts';
import { Hands } from '../../renderer/game/input/hands.ts';
import { PlayerSeat } from '../../renderer/game/input/seat.ts';
import { MARGINS } from '../../renderer/game/play/hud/margins.ts';
import { nextSubject } from '../../renderer/game/scene/camera/subject.ts';
import { keysYaw, wantedView } from '../../renderer/game/scene/camera/wanted-view.ts';
import { SceneModel } from '../../renderer/game/scene/scene-model.ts';

const WINDOW = { left: 0, top: 0, width: 1280, height: 720 } as const;
const PICTURE = { ...MARGINS.playing, aspect: WINDOW.width / WINDOW.height };

/** Turns the standard camera to what it would show of this view, without its flight. */
export function pointCamera(model: SceneModel, view: MatchView): void {
  model.subject = nextSubject(model.subject, view, false);
  const wanted = wantedView(model, 'broadcast', PICTURE, true);
  model.projection.aim(wanted, WINDOW);
  model.projection.turnKeys(keysYaw('broadcast', wanted));
}

/** The screen of one match, without a picture: its camera, and the hands of the people who sit at it. */
export class Screen {
  static readonly #ofMatch = new WeakMap<Match, Screen>();
  readonly model = new SceneModel();
  readonly hands: Partial<Record<Side, Hands>> = {};
  /** False shows every aim openly, as against a computer. */
  keepsSecrets = true;

  static of(match: Match): Screen {
    const screen = Screen.#ofMatch.get(match) ?? new Screen();
    Screen.#ofMatch.set(match, screen);
    return screen;
  }

  sit(side: Side, match: Pick<Match, 'view' | 'send' | 'layout'>): Hands {
    pointCamera(this.model, match.view());
    const isWatched = (): boolean => this.keepsSecrets && otherSide(side) in this.hands;
    const hands = new Hands(new PlayerSeat(side, { ...match, screen: this.model.projection, isWatched }));
    this.hands[side] = hands;
    return hands;
  }
}
