import type { ReactNode } from 'react';
import type { MatchDayView } from '../../../../core/club/competitions/views/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Row } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

/** Those who did not come to a match, each with a button for when they are back. */
export function Away({ day: { away } }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const mark = useCommand('entries.mark');
  if (away.length === 0) return null;
  const buttons = away.map(({ competitionId, entrantId, players }) => (
    <Button
      key={`${competitionId} ${entrantId}`}
      size="small"
      onPress={() => mark.mutate({ competitionId, entrantIds: [entrantId], present: true }, { onError: toastError })}
    >
      {t('away.back', { names: players.map(({ name }) => name).join(', '), count: players.length })}
    </Button>
  ));
  return (
    <Notice tone="warning" actions={<Row>{buttons}</Row>}>
      {t('away.text')}
    </Notice>
  );
}
