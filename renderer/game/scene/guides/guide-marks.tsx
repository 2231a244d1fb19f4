import { type ReactElement, useRef, useState } from 'react';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { above, stepFrom } from '../../../../core/game/table/space.ts';
import type { Kit } from '../../../../core/kit.ts';
import type { BySide } from '../../../../core/vocabulary.ts';
import { Marks } from '../drawing/marks.tsx';
import type { Quads } from '../drawing/quads.ts';
import { arc, onFelt, stroke } from '../drawing/strokes.ts';
import { useScene } from '../scene-context.ts';
import { chevron, drawDefence, drawPath, outlined } from './draw-guides.ts';
import { drawKick } from './draw-kick.ts';
import { MOST_TRAIL_POINTS, Trail } from './trail.ts';

/** A replay's trail lasts this many times longer, to show the whole arc of the shot. */
const REPLAY_LINGER = 2.4;
/** A replay that goes on by more seconds than this in one frame has been wound forward. */
const LONGEST_STEP = 0.3;

export function GuideMarks({ kits }: { readonly kits: BySide<Kit> }): ReactElement {
  const { model } = useScene();
  const [trail] = useState(() => new Trail());
  const trailed = useRef({ staging: model.staging, elapsed: 0 });
  const unit = (): number => Math.max(0.55, model.projection.hundredthAt(model.poses.ball.position));

  function drawAttack(quads: Quads): void {
    const { projection, poses, guides } = model;
    const [ball, eye] = [poses.ball.position, projection.camera.position];
    const at = { ball, eye, right: above(projection.directions().right, 0), unit: projection.hundredthAt(ball) };
    drawPath(quads, guides.path ?? [], eye, unit());
    for (const kick of guides.kicks)
      drawKick(quads, kick, at, guides.path !== undefined && kick.side === guides.turn?.side);
  }

  function drawTrail(quads: Quads, seconds: number): void {
    const { staging, playback } = model;
    const elapsed = playback?.elapsed ?? 0;
    const played = elapsed - trailed.current.elapsed;
    if (staging !== trailed.current.staging || played < 0 || played > LONGEST_STEP) trail.clear();
    trailed.current = { staging, elapsed };
    trail.follow(model.poses.ball.position, model.guides.ballMoving, playback ? played / REPLAY_LINGER : seconds);
    const eye = model.projection.camera.position;
    stroke(quads, trail.points, {
      colour: '#fff6d0',
      width: BALL_RADIUS * 1.2,
      opacity: 0.7,
      eye,
      taper: (way) => way,
    });
  }

  /** A ring marks the ball. At a stop it has the kit colour of the side to kick, and points the way that side plays. */
  function drawMarker(quads: Quads): void {
    if (!model.guides.ballMarked) return;
    const ball = model.poses.ball.position;
    const { turn } = model.guides;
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
        eye: model.projection.camera.position,
      });
    }
    if (!turn || model.guides.kicks.length > 0) return;
    const heading = turn.attacked === 1 ? 0 : Math.PI;
    chevron(quads, stepFrom(ball, heading, radius + 2.2 * unit()), heading, 1.1 * unit(), pen);
  }

  function draw(quads: Quads, seconds: number): void {
    drawDefence(quads, model.guides, unit());
    drawMarker(quads);
    drawAttack(quads);
    drawTrail(quads, seconds);
  }

  return <Marks layer="guides" capacity={2500 + MOST_TRAIL_POINTS} draw={draw} />;
}
