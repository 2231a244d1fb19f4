import { Pause, Play, RotateCcw, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClockAction, HallClock } from '../../../../core/club/competitions/hall-clock.ts';
import { useWrite } from '../../../api/hooks.ts';
import { ask } from '../../../ui/ask.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { countdownText, useClockReading } from './clock-reading.ts';
import styles from './match-day.module.css';
import { sound, useSignalSound } from './signals.ts';

const START_LABELS = {
  ready: 'start',
  'first-half': 'resume',
  'half-time': 'second-half',
  'second-half': 'resume',
  'full-time': 'start',
} as const;

export function ClockPanel({ clock }: { clock: HallClock }): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const { phase, running, remainingMs } = useClockReading(clock);
  const { isMuted, isBlocked } = useSignalSound();
  const operate = useWrite('matchDay.clock');
  const send = (action: ClockAction): void =>
    operate.mutate({ id, action }, { onError: toastError, onSuccess: () => action === 'start' && sound('kick-off') });
  const reset = async (): Promise<void> => {
    if (phase === 'full-time' || (await ask({ title: t('clock.resetQuestion'), yes: t('clock.reset') }))) send('reset');
  };
  return (
    <section aria-label={t('clock.title')} data-theme="dark" className={styles.clock}>
      <div className={styles.face}>
        <span role="timer" className={styles.time}>
          {countdownText(remainingMs)}
        </span>
        <span role="status">{isBlocked && running ? t('clock.blocked') : t(`clock.${phase}`)}</span>
      </div>
      <Button variant="primary" icon={running ? Pause : Play} onPress={() => send(running ? 'pause' : 'start')}>
        {t(`clock.${running ? 'pause' : START_LABELS[phase]}`)}
      </Button>
      <IconButton
        size="small"
        icon={RotateCcw}
        label={t('clock.reset')}
        isDisabled={phase === 'ready'}
        onPress={() => void reset()}
      />
      <IconButton
        size="small"
        icon={isMuted ? VolumeX : Volume2}
        label={t(isMuted ? 'clock.unmute' : 'clock.mute')}
        onPress={() => useSignalSound.setState({ isMuted: !isMuted })}
      />
    </section>
  );
}
