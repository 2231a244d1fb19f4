import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import type { Weakness } from '../../../../core/game/coach/weakness.ts';
import { type LoggedKick, readKicks } from '../../../../core/game/match/kick-log.ts';
import { againCourse, weaknessCourse } from '../../../../core/game/practice/course.ts';
import { Switch } from '../../../ui/choice.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { type Retry, useCoachStore } from '../../coach/coach-store.ts';
import { shareAt } from '../../input/power.ts';
import { useLive } from '../../play/live/live-state.ts';
import { LiveTable } from '../../play/live/live-table.tsx';
import { Coach, CoachButton } from './coach.tsx';
import { DrillTable } from './drill-screen.tsx';
import { OwnLoft } from './own-loft.tsx';
import { usePractice } from './use-practice.ts';

/** Puts the gauge's mark where that kick was let go. */
function PowerMark({ power }: { power: number }): ReactNode {
  const { kickButton } = useLive().live.hands.home;
  useEffect(() => {
    kickButton.lastShare = shareAt(power);
  }, [kickButton, power]);
  return null;
}

function OneKick({ retry, kick }: { retry: Retry; kick: LoggedKick }): ReactNode {
  const { t } = useTranslation(['coach', 'common']);
  const { side, kind, back } = retry;
  const [preview, setPreview] = useState(false);
  const help = preview ? 'beginner' : 'club';
  const { table, standing } = usePractice(againCourse(kick, side), help, retry);
  const isOwn = kick.side === side;
  const task = kind === 'better' ? (isOwn ? 'betterStroke' : 'betterWall') : isOwn ? 'attack' : 'defend';
  const actions = (
    <>
      {isOwn && (
        <CoachButton isSelected={preview} onPress={() => setPreview(!preview)}>
          {t('table.preview')}
        </CoachButton>
      )}
      <CoachButton onPress={() => navigate(back)}>{t('common:back')}</CoachButton>
    </>
  );
  const inMenu = isOwn && <Switch label={t('table.preview')} isSelected={preview} onChange={setPreview} />;
  return (
    <LiveTable key={help} {...table} exits={inMenu}>
      <Coach title={t('again')} latest={standing.latest} actions={actions}>
        <p>{t(`table.${task}`)}</p>
      </Coach>
      <OwnLoft />
      {isOwn && <PowerMark key={standing.results.length} power={kick.stroke.power} />}
    </LiveTable>
  );
}

const isWeakness = (kind: Retry['kind']): kind is Weakness['kind'] => kind !== 'played' && kind !== 'better';

/** The practice table for the kick or drill last chosen in a match's review. */
export function AgainScreen(): ReactNode {
  const { t } = useTranslation('coach');
  const retry = useCoachStore((state) => state.retry);
  const [first, ...others] = readKicks(retry?.kicks ?? []);
  if (!retry || !first) return <Redirect replace to="/learn" />;
  if (!isWeakness(retry.kind)) return <OneKick retry={retry} kick={first} />;
  const course = weaknessCourse(retry.kind, [first, ...others]);
  return <DrillTable title={t('table.own')} task={t(`table.${retry.kind}`)} course={course} occasion={retry} />;
}
