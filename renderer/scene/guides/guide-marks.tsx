import { type ReactElement, useRef, useState } from 'react';
import type { Kit } from '../../../core/club/kit.ts';
import { BALL_RADIUS } from '../../../core/table/ball.ts';
import { stepFrom } from '../../../core/table/space.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { Marks } from '../drawing/marks.tsx';
import type { Quads } from '../drawing/quads.ts';
import { arc, onFelt, stroke } from '../drawing/strokes.ts';
import { useScene } from '../scene-context.ts';
import { chevron, drawAim, drawDefence, drawPath, outlined } from './draw-guides.ts';
import { MOST_TRAIL_POINTS, Trail } from './trail.ts';

/** A replay's trail lasts this many times longer, to show the whole arc of the shot. */
const REPLAY_LINGER = 2.4;

/** Each group of marks is a mesh of its own, so that a change to one repaints only its part of the picture. */
export function GuideMarks({ kits }: { readonly kits: BySide<Kit> }): ReactElement {
  const { stage } = useScene();
  const [trail] = useState(() => new Trail());
  const trailed = useRef(stage.playback);
  const unit = (): number => Math.max(0.55, stage.view.hundredthAt(stage.poses.ball.position));

  function drawAttack(quads: Quads): void {
    for (const heading of stage.guides.aims) drawAim(quads, stage.poses.ball.position, heading, unit());
    drawPath(quads, stage.guides.path ?? [], stage.view.camera.position, unit());
  }

  function drawTrail(quads: Quads, seconds: number): void {
    if (trailed.current !== stage.playback) trail.clear();
    trailed.current = stage.playback;
    trail.follow(
      stage.poses.ball.position,
      stage.guides.ballMoving,
      stage.playback ? seconds / REPLAY_LINGER : seconds,
    );
    const eye = stage.view.camera.position;
    stroke(quads, trail.points, {
      colour: '#fff6d0',
      width: BALL_RADIUS * 1.2,
      opacity: 0.7,
      eye,
      taper: (way) => way,
    });
  }

  /** A ring finds the ball. At a stop it takes the colour of the side to kick, and points the way that side plays. */
  function drawMarker(quads: Quads): void {
    if (!stage.guides.ballMarked) return;
    const ball = stage.poses.ball.position;
    const { turn } = stage.guides;
    const radius = BALL_RADIUS + (turn ? 2.6 : 1.3) * unit();
    const pen = { colour: turn ? kits[turn.side].shirt : '#ffffff', width: (turn ? 0.55 : 0.26) * unit() };
    stroke(quads, arc(ball, radius / 2), { colour: '#f0ffd8', width: radius, opacity: 0.22 });
    if (turn) stroke(quads, arc(ball, radius), { colour: kits[turn.side].ink, width: pen.width * 1.7, opacity: 0.9 });
    (turn ? stroke : outlined)(quads, arc(ball, radius), pen);
    if (ball.y > 2 * BALL_RADIUS) {
      stroke(quads, [onFelt(ball), ball], {
        colour: '#ffffff',
        width: 0.15 * unit(),
        opacity: 0.6,
        eye: stage.view.camera.position,
      });
    }
    if (!turn || stage.guides.aims.length > 0) return;
    const heading = turn.attacked === 1 ? 0 : Math.PI;
    chevron(quads, stepFrom(ball, heading, radius + 2.2 * unit()), heading, 1.1 * unit(), pen);
  }

  return (
    <>
      <Marks layer="guides" capacity={1500} draw={(quads) => drawDefence(quads, stage.guides, unit())} />
      <Marks layer="guides" capacity={200} draw={drawMarker} />
      <Marks layer="guides" capacity={360} draw={drawAttack} />
      <Marks layer="guides" capacity={MOST_TRAIL_POINTS} draw={drawTrail} />
    </>
  );
}
