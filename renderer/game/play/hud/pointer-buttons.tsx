import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action } from '../../../../core/api/play-settings.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { useHud, useLive } from '../live/live-state.ts';
import styles from './panel.module.css';
import { HINTS, type Hint } from './prompts.ts';

/** Acts as the action's key does: down while a finger is on it. It never takes the focus, since the keys are in play. */
export function ActionButton({
  side,
  action,
  children,
}: {
  side: Side;
  action: Action;
  children: ReactNode;
}): ReactNode {
  const { live } = useLive();
  const send = (pressure: number, time: number): void => live.press(side, { action, pressure, analogue: false, time });
  const onPointerDown = (event: PointerEvent): void => {
    // It may be gone from the screen before the finger lifts, so the window hears the release.
    const lifted = new AbortController();
    const onLift = ({ pointerId, timeStamp }: globalThis.PointerEvent): void => {
      if (pointerId !== event.pointerId) return;
      lifted.abort();
      send(0, timeStamp);
    };
    window.addEventListener('pointerup', onLift, { signal: lifted.signal });
    window.addEventListener('pointercancel', onLift, { signal: lifted.signal });
    send(1, event.timeStamp);
  };
  return (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      className={styles.action}
      onPointerDown={onPointerDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

function Dives({ side, hint }: { side: Side; hint: 'dive' | 'guess' }): ReactNode {
  const { t } = useTranslation('play');
  const upright = useHud(({ divesUpright }) => divesUpright);
  const [First, Second] = upright ? [ArrowUp, ArrowDown] : [ArrowLeft, ArrowRight];
  return (
    <>
      <ActionButton side={side} action="tilt-left">
        <First role="img" aria-label={t(upright ? 'pointer.up' : 'pointer.left')} /> {t(`hints.${hint}`)}
      </ActionButton>
      <ActionButton side={side} action="tilt-right">
        <Second role="img" aria-label={t(upright ? 'pointer.down' : 'pointer.right')} /> {t(`hints.${hint}`)}
      </ActionButton>
    </>
  );
}

function WallPoses({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const lying = useHud(({ view }) => view.sides[side].wallOnPitch && view.sides[side].wall.lying);
  return (
    <>
      <ActionButton side={side} action="raise">
        {t('pointer.stand')}
      </ActionButton>
      <ActionButton side={side} action="lower">
        {t(lying ? 'pointer.lift' : 'pointer.lay')}
      </ActionButton>
    </>
  );
}

function PointerHint({ side, hint }: { side: Side; hint: Hint }): ReactNode {
  const { t } = useTranslation('play');
  switch (hint) {
    case 'dive':
    case 'guess':
      return <Dives side={side} hint={hint} />;
    case 'ballFace':
      return (
        <>
          <ActionButton side={side} action="lower">
            {t('pointer.square')}
          </ActionButton>
          <ActionButton side={side} action="raise">
            {t('pointer.triangle')}
          </ActionButton>
        </>
      );
    case 'poseWall':
      return <WallPoses side={side} />;
    case 'ready':
    case 'stay':
    case 'toWall':
    case 'takeBall':
    case 'turnBall':
    case 'putBall':
    case 'keeperTurn':
    case 'keeperKnock':
    case 'goToBall':
    case 'leaveBall':
      return (
        <ActionButton side={side} action={HINTS[hint][0]}>
          {t(`hints.${hint}`)}
        </ActionButton>
      );
    default:
      return null;
  }
}

/** The actions that cannot be done on the table itself. */
export function PointerButtons({ side, hints }: { side: Side; hints: readonly Hint[] }): ReactNode {
  return hints.map((hint) => <PointerHint key={hint} side={side} hint={hint} />);
}
