import type { CameraName } from '../../../../core/api/scene-settings.ts';
import type { SceneModel } from '../scene-model.ts';
import { CameraFlight } from './flight.ts';
import { type CameraView, including, type Margins } from './framing.ts';
import type { Bounds } from './projection.ts';
import type { Staging } from './staging.ts';
import { keysYaw, wantedView } from './wanted-view.ts';

export interface CameraOrders {
  readonly camera: CameraName;
  readonly margins: Margins;
  readonly bounds: Bounds;
  readonly calm: boolean;
}

/** Points the model's camera, frame by frame. */
export class CameraCrew {
  readonly #flight = new CameraFlight();
  #last: { readonly staging: Staging | null; readonly bounds: Bounds } | null = null;

  work(model: SceneModel, { camera, margins, bounds, calm }: CameraOrders, seconds: number): void {
    const { staging, heldView, poses } = model;
    const isNewPicture = this.#last?.staging !== staging || this.#last.bounds !== bounds;
    if (model.isUnderPointer && !staging && !isNewPicture) return;
    if (calm || isNewPicture || heldView) this.#flight.cut();
    const picture = { ...((staging && model.showMargins) || margins), aspect: bounds.width / bounds.height };
    const wanted = wantedView(model, camera, picture, calm);
    const keepBall = (view: CameraView): CameraView =>
      calm && staging ? view : including(view, poses.ball.position, picture);
    model.projection.aim(heldView?.(poses) ?? this.#flight.follow(wanted, seconds, keepBall), bounds);
    if (!staging) model.projection.turnKeys(keysYaw(camera, wanted));
    this.#last = { staging, bounds };
  }
}
