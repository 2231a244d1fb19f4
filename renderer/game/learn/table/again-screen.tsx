import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import type { Weakness } from '../../../../core/game/coach/weakness.ts';
import { type LoggedKick, readKicks } from '../../../../core/game/match/kick-log.ts';
import { againCourse, weaknessCourse } from '../../../../core/game/practice/course.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/choice.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { type Retry, useCoachStore } from '../../coach/coach-store.ts';
import { LiveTable } from '../../play/live/live-table.tsx';
import { PassOnButton } from '../../puzzles/pass-on.tsx';
import { Coach, CoachButton, PassOnCoachButton } from './coach.tsx';
import { DrillTable } from './drill-screen.tsx';
import { OwnLoft } from './own-loft.tsx';
import { PowerMark } from './power-mark.tsx';
import { usePractice } from './use-practice.ts';

function OneKick({ retry, kick }: { retry: Retry; kick: LoggedKick }): ReactNode {
  const { t } = useTranslation(['coach', 'common']);
  const { side, kind, back } = retry;
  const [preview, setPreview] = useState(false);
  const help = preview ? 'beginner' : 'club';
  const { table, standing, lastKick } = usePractice(againCourse(kick, side), help, retry);
  const isOwn = kick.side === side;
  const task = kind === 'better' ? (isOwn ? 'betterStroke' : 'betterWall') : isOwn ? 'attack' : 'defend';
  const actions = (
    <>
      {isOwn && (
        <CoachButton isSelected={preview} onPress={() => setPreview(!preview)}>
          {t('table.preview')}
        </CoachButton>
      )}
      <PassOnCoachButton own={lastKick} />
      <CoachButton onPress={() => navigate(back)}>{t('common:back')}</CoachButton>
    </>
  );
  const inMenu = (
    <>
      {isOwn && <Switch label={t('table.preview')} isSelected={preview} onChange={setPreview} />}
      <PassOnButton own={lastKick} />
      <Button onPress={table.onLeave}>{t('common:back')}</Button>
    </>
  );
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
