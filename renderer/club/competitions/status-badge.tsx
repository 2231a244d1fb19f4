import type { ReactNode } from 'react';
import type { CompetitionSummary } from '../../../core/club/competitions/views/types.ts';
import { Badge } from '../../ui/notice.tsx';
import { useTexts } from './texts.ts';

const TONES = { entries: 'warning', drawn: 'info', running: 'success', finished: 'neutral' } as const;

export function StatusBadge({
  competition: { status, archived, damage },
}: {
  competition: CompetitionSummary;
}): ReactNode {
  const { t } = useTexts();
  if (damage) return <Badge tone="danger">{t('list.damagedBadge')}</Badge>;
  return archived ? <Badge>{t('status.archived')}</Badge> : <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}
