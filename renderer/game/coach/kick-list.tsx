import { RotateCcw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoggedKick } from '../../../core/game/match/kick-log.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { passOn } from '../puzzles/pass-on.tsx';
import { type ReviewedMatch, tryAgain } from './coach-store.ts';
import { useKickTitle, whenAndWhere } from './kick-words.ts';

interface Props {
  match: ReviewedMatch;
  kicks: readonly LoggedKick[];
}

export function KickList({ match, kicks }: Props): ReactNode {
  const { t } = useTranslation(['coach', 'puzzles']);
  const close = useClose();
  const titleOf = useKickTitle();
  const again = (kick: LoggedKick): ReactNode => (
    <Button
      size="small"
      icon={RotateCcw}
      aria-label={t('againNamed', { kick: titleOf(kick) })}
      onPress={() => {
        close();
        tryAgain(match, 'played', [kick]);
      }}
    >
      {t('again')}
    </Button>
  );
  const pass = (kick: LoggedKick): ReactNode => (
    <Button
      size="small"
      icon={Send}
      aria-label={t('puzzles:pass.named', { kick: titleOf(kick) })}
      onPress={() => passOn({ kick, ruleSet: match.ruleSet })}
    >
      {t('puzzles:pass.short')}
    </Button>
  );
  const taker = ({ side }: LoggedKick): ReactNode => (
    <PlayerName name={match.teams[side].name} kit={match.teams[side].kit} />
  );
  return (
    <Dialog wide title={t('kicks.open')}>
      <DataTable
        label={t('kicks.open')}
        rows={kicks}
        isMarked={({ outcome }) => outcome === 'goal'}
        columns={[
          { header: t('kicks.time'), cell: (kick) => whenAndWhere(kick).time },
          { header: t('kicks.player'), grow: true, cell: taker },
          { header: t('kicks.range'), align: 'end', cell: (kick) => t('kicks.centimetres', whenAndWhere(kick)) },
          { header: t('kicks.outcome'), cell: ({ outcome }) => t(`outcomes.${outcome}`) },
          { header: t('again'), short: '', align: 'end', cell: again },
          { header: t('puzzles:pass.short'), short: '', align: 'end', cell: pass },
        ]}
      />
    </Dialog>
  );
}
