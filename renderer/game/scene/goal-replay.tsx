import { type ReactElement, useEffect } from 'react';
import type { ReplayedMoment } from '../../../core/game/show/moment.ts';
import { Playback } from './replay/playback.ts';
import { useSceneModel } from './scene-model.ts';
import { TableCanvas, type TableProps } from './table-canvas.tsx';

interface GoalReplayProps extends Pick<TableProps, 'kits' | 'settings'> {
  readonly replay: readonly ReplayedMoment[];
}

const MARGINS = { top: 0.06, bottom: 0.06 };

/** A stored goal on its own, with no match and no physics. Afterwards the table stays as the goal left it. */
export function GoalReplay({ replay, ...table }: GoalReplayProps): ReactElement {
  const model = useSceneModel();
  useEffect(() => {
    model.playReplay(new Playback(replay));
  }, [model, replay]);
  return <TableCanvas {...table} model={model} margins={MARGINS} closeUp={false} />;
}
