import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { openReplay, type Replay } from '../../../core/game/match/replay.ts';
import { useSceneModel } from './scene-model.ts';
import { TableCanvas, type TableProps } from './table-canvas.tsx';

interface GoalReplayProps extends Pick<TableProps, 'kits' | 'settings'> {
  readonly replay: Replay;
  readonly onEnd?: () => void;
}

const MARGINS = { top: 0.06, bottom: 0.06 };

/** A stored goal on its own, with no match and no physics. Afterwards the table stays as the goal left it. */
export function GoalReplay({ replay, onEnd, ...table }: GoalReplayProps): ReactElement {
  const model = useSceneModel();
  const end = useEffectEvent(() => onEnd?.());
  useEffect(() => {
    const { posesAt, seconds } = openReplay(replay);
    model.show(posesAt(seconds));
    model.playReplay(replay, end);
  }, [model, replay]);
  return <TableCanvas {...table} model={model} margins={MARGINS} closeUp={false} />;
}
