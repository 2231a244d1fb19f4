import { useThree } from '@react-three/fiber';
import { useState } from 'react';
import { usePhase, useScene } from '../scene-context.ts';
import { CameraCrew, type CameraOrders } from './camera-crew.ts';

export function CameraOperator({ camera, margins }: Pick<CameraOrders, 'camera' | 'margins'>): null {
  const { model, calm } = useScene();
  const bounds = useThree((state) => state.size);
  const [crew] = useState(() => new CameraCrew());
  usePhase('camera', (seconds) => crew.work(model, { camera, margins, bounds, calm }, seconds));
  return null;
}
