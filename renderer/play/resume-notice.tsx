import type { TFunction } from 'i18next';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UnfinishedMatch } from '../../core/api/matches.ts';
import { call } from '../api/client.ts';
import { useRead } from '../api/hooks.ts';
import { useFormat } from '../locales/format.ts';
import { ask } from '../ui/ask.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { toastError } from '../ui/toast.tsx';
import { matchRoute } from './kick-off.ts';

/** Older ones come up as these are dealt with. */
const MOST_SHOWN = 3;

/** Asks first, and answers whether the player said yes. */
export async function discardMatch(key: string, t: TFunction<'play'>): Promise<boolean> {
  const yes = await ask({
    title: t('resume.ask'),
    text: t('resume.askText'),
    yes: t('resume.discard'),
    isDanger: true,
  });
  if (yes) await call('matches.discard', { key }).catch(toastError);
  return yes;
}

function Unfinished({ lineUp: { key, sides }, score, period, savedAt }: UnfinishedMatch): ReactNode {
  const { t } = useTranslation('play');
  const when = useFormat().dateTime(savedAt);
  const actions = (
    <Row>
      <Button onPress={() => discardMatch(key, t)}>{t('resume.discard')}</Button>
      <ButtonLink variant="primary" icon={Play} href={matchRoute(key)}>
        {t(period ? 'resume.resume' : 'resume.store')}
      </ButtonLink>
    </Row>
  );
  return (
    <Notice
      tone="warning"
      title={`${sides.home.name} ${score.home}:${score.away} ${sides.away.name}`}
      actions={actions}
    >
      {period ? t('resume.unfinished', { period: t(`periods.${period}`), when }) : t('resume.notStored', { when })}
    </Notice>
  );
}

/** Offers the matches that were left unfinished: all of them, or those of one fixture. */
export function ResumeNotice({ fixtureId }: { fixtureId?: number }): ReactNode {
  const { data = [] } = useRead('matches.unfinished', {});
  return data
    .filter(({ lineUp }) => fixtureId === undefined || lineUp.fixtureId === fixtureId)
    .slice(0, MOST_SHOWN)
    .map((match) => <Unfinished key={match.lineUp.key} {...match} />);
}
