import { type ReactElement, useEffect } from 'react';
import { openReplay, type Replay } from '../../../core/game/match/replay.ts';
import { useSceneModel } from './scene-model.ts';
import { TableCanvas, type TableProps } from './table-canvas.tsx';

interface GoalReplayProps extends Pick<TableProps, 'kits' | 'settings'> {
  readonly replay: Replay;
}

const MARGINS = { top: 0.06, bottom: 0.06 };

/** A stored goal on its own, with no match and no physics. Afterwards the table stays as the goal left it. */
export function GoalReplay({ replay, ...table }: GoalReplayProps): ReactElement {
  const model = useSceneModel();
  useEffect(() => {
    const { posesAt, seconds } = openReplay(replay);
    model.show(posesAt(seconds));
    model.playReplay(replay);
  }, [model, replay]);
  return <TableCanvas {...table} model={model} margins={MARGINS} closeUp={false} />;
}
