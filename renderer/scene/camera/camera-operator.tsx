import { useThree } from '@react-three/fiber';
import { useRef, useState } from 'react';
import type { CameraName } from '../../../core/api/scene-settings.ts';
import { usePhase, useScene } from '../scene-context.ts';
import type { Stage } from '../stage.ts';
import { Dolly } from './dolly.ts';
import { including, type Margins, type Picture, type Shot } from './framing.ts';
import { broadcastShot, defenderShot, kickerShot, overheadShot, replayShot } from './shots.ts';

interface CameraProps {
  /** A shot of one's own choosing holds still, for a posed picture. */
  readonly camera: CameraName | Shot;
  readonly margins: Margins;
  readonly onTravel: (travelling: boolean) => void;
}

function wantedShot(stage: Stage, camera: CameraName | Shot, picture: Picture, calm: boolean): Shot {
  const { playback, guides } = stage;
  if (playback) {
    const { struckFrom, poses, goal } = playback;
    return replayShot(struckFrom, calm ? struckFrom : poses.ball.position, goal.end, picture);
  }
  if (typeof camera === 'object') return camera;
  if (camera === 'overhead') return overheadShot(picture);
  if (camera === 'broadcast' || !guides.follow) return broadcastShot(picture);
  const { at, attacked, defending } = guides.follow;
  return (defending ? defenderShot : kickerShot)(at, attacked, picture);
}

export function CameraOperator({ camera, margins, onTravel }: CameraProps): null {
  const { stage, calm } = useScene();
  const bounds = useThree((state) => state.size);
  const [dolly] = useState(() => new Dolly());
  const last = useRef({ playback: stage.playback, bounds, travelling: false });

  usePhase('camera', (seconds) => {
    if (calm || last.current.playback !== stage.playback || last.current.bounds !== bounds) dolly.cut();
    const picture = { ...margins, aspect: bounds.width / bounds.height };
    const wanted = wantedShot(stage, camera, picture, calm);
    const shot = dolly.follow(wanted, seconds, (next) => including(next, stage.poses.ball.position, picture));
    stage.view.aim(shot, bounds);
    if (dolly.travelling !== last.current.travelling) onTravel(dolly.travelling);
    last.current = { playback: stage.playback, bounds, travelling: dolly.travelling };
  });
  return null;
}
