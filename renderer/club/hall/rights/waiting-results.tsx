import { Check } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { WaitingResult } from '../../../../core/api/rights.ts';
import { call } from '../../../api/client.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { useSay } from '../../../locales/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Card, Soft } from '../../../ui/layout.tsx';
import { ignoreSecondClick } from '../../../ui/second-click.ts';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../../competitions/competition-context.ts';
import { SeenContext } from '../../competitions/seen.tsx';
import { useChange } from '../../competitions/use-change.tsx';
import styles from './rights.module.css';

function Waiting(result: WaitingResult): ReactNode {
  const { id, competitionId, at, sender, names, score, fouls, reason, stored } = result;
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  const [say, format] = [useSay(), useFormat()];
  const seen = use(SeenContext);
  const accept = useChange('sent.accept');
  const own = useCompetition().event?.competitions.find((one) => one.id === competitionId);
  const saw = (): string => (own && own.id !== seen.id ? own.version : seen.version());
  const facts = [
    own?.name,
    t(`kinds.${sender.kind}`, { name: sender.name }),
    format.time(at),
    fouls > 0 && t('sent.fouls', { count: fouls }),
    t(`sent.reasons.${reason}`),
  ];
  return (
    <li>
      <span>
        <bdi>{names.home}</bdi> <b>{say(score)}</b> <bdi>{names.away}</bdi>
      </span>
      <Soft>{facts.filter(Boolean).join(' · ')}</Soft>
      {reason !== 'repaired' && (
        <Button
          size="small"
          variant={stored ? 'secondary' : 'primary'}
          icon={Check}
          isPending={accept.isPending}
          onPress={() => accept.mutate({ id, saw: saw() }, { onError: toastError })}
        >
          {stored ? t('sent.replace', { stored: say(stored) }) : t('sent.accept')}
        </Button>
      )}
      <Button size="small" variant="quiet" onPress={() => call('sent.dismiss', { id }).catch(toastError)}>
        {t('sent.dismiss')}
      </Button>
    </li>
  );
}

/** What pads and desks have sent that the organiser has to decide. */
export function WaitingResults({ competitionId }: { competitionId: number }): ReactNode {
  const { t } = useTranslation('hall');
  const waiting = useRead('sent.waiting', { competitionId }).data ?? [];
  if (waiting.length === 0) return null;
  return (
    <Card title={t('rights.sent.title')}>
      <ol className={styles.waiting} onClickCapture={ignoreSecondClick}>
        {waiting.map((result) => (
          <Waiting key={result.id} {...result} />
        ))}
      </ol>
    </Card>
  );
}
