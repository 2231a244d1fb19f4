import { Drama, FastForward, StepForward } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { RehearsalView } from '../../../core/api/rehearsal.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { thisWindow } from '../../api/windows.ts';
import { useFormat, useTimeAhead } from '../../locales/format.ts';
import { Button } from '../../ui/button.tsx';
import { Frame } from '../../ui/frame.tsx';
import { hrefOf, navigate, useRoutePath } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import styles from './rehearsal.module.css';

/** A result from one of these screens is sent until it is stored, so it would outlast the rehearsal. */
const GAME = /^\/(play|learn|party|puzzles|career)(\/|$)/;

function Controls({ rehearsal: { id, isOver } }: { rehearsal: RehearsalView }): ReactNode {
  const { t } = useTranslation('rehearsal');
  const [play, end] = [useWrite('rehearsal.play'), useWrite('rehearsal.end')];
  const press = (toTheEnd: boolean): Parameters<typeof Button>[0] => ({
    isDisabled: isOver || (play.isPending && play.variables.toTheEnd !== toTheEnd),
    isPending: play.isPending && play.variables.toTheEnd === toTheEnd,
    onPress: () => play.mutate({ toTheEnd }, { onError: toastError }),
  });
  const finish = async (): Promise<void> => {
    // The screen may show something that only the rehearsal has.
    navigate(`/competitions/${id}`);
    await end.mutateAsync({});
    toast(t('ended'), { tone: 'success' });
  };
  return (
    <div className={styles.controls}>
      <Button variant="primary" icon={StepForward} {...press(false)}>
        {t('play')}
      </Button>
      <Button icon={FastForward} {...press(true)}>
        {t('playToTheEnd')}
      </Button>
      <Button isPending={end.isPending} onPress={() => void finish().catch(toastError)}>
        {t('end')}
      </Button>
    </div>
  );
}

function Banner({ rehearsal }: { rehearsal: RehearsalView }): ReactNode {
  const { t } = useTranslation('rehearsal');
  const [format, { id, name, aheadMs }] = [useFormat(), rehearsal];
  const isForRoom = useRoutePath().startsWith('/board/') || thisWindow !== 'main';
  return (
    <aside aria-label={t('mark')} className={styles.banner} data-room={isForRoom || undefined}>
      <Drama aria-hidden />
      <strong>{t('mark')}</strong>
      {isForRoom ? (
        t('nothingCounts')
      ) : (
        <>
          <p>
            <a href={hrefOf(`/competitions/${id}`)}>{name}</a> · {format.dateTime(Date.now() + aheadMs)} ·{' '}
            {t('nothingCounts')}
          </p>
          <Controls rehearsal={rehearsal} />
        </>
      )}
    </aside>
  );
}

/** Puts a banner above every screen of every window while a rehearsal runs. */
export function RehearsalFrame({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('rehearsal');
  const rehearsal = useRead('rehearsal.status', {}).data;
  const isGame = GAME.test(useRoutePath());
  const aheadMs = rehearsal?.aheadMs ?? 0;
  useLayoutEffect(() => useTimeAhead.setState(aheadMs, true), [aheadMs]);
  return (
    <div className={rehearsal ? styles.frame : styles.plain}>
      {rehearsal && <Banner rehearsal={rehearsal} />}
      <div className={rehearsal ? styles.screen : styles.plain}>
        {rehearsal && isGame ? (
          <Frame>
            <EmptyState icon={Drama} title={t('noPlay')} text={t('noPlayText')} />
          </Frame>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
