import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Adjustment } from '../../../../core/club/competitions/entrant.ts';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { EntrantView } from '../../../../core/club/competitions/views/types.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Row, Soft } from '../../../ui/layout.tsx';
import { CountField } from '../format/count-field.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import styles from './league.module.css';

/** A new adjustment goes into the table of `stage`. */
export function AdjustPointsDialog({ entrant, stage }: { entrant: EntrantView; stage: number }): ReactNode {
  const { t } = useTexts();
  const close = useClose();
  const blank: Adjustment = { stage, points: -1, reason: '' };
  const [adjustments, setAdjustments] = useState(entrant.adjustments.length > 0 ? [...entrant.adjustments] : [blank]);
  const adjust = useCommand('entrants.adjust');
  const onSubmit = (): void => adjust.mutate({ entrantId: entrant.id, adjustments }, { onSuccess: close });
  return (
    <Dialog wide title={t('adjust.title', { name: entrant.name })} write={adjust} submit={{ onSubmit }}>
      <Soft>{t('adjust.text')}</Soft>
      {[...adjustments.entries()].map(([at, one]) => (
        <Row key={at} gap={3} align="end">
          <CountField
            label={t('adjust.points')}
            range={[-LIMITS.adjustedPoints, LIMITS.adjustedPoints]}
            value={one.points}
            onChange={(points) => setAdjustments(adjustments.with(at, { ...one, points }))}
          />
          <TextField
            label={t('adjust.reason')}
            className={styles.reason}
            value={one.reason}
            onChange={(reason) => setAdjustments(adjustments.with(at, { ...one, reason }))}
          />
          <IconButton
            icon={X}
            label={t('adjust.remove')}
            onPress={() => setAdjustments(adjustments.toSpliced(at, 1))}
          />
        </Row>
      ))}
      <Row>
        <Button
          icon={Plus}
          isDisabled={adjustments.length >= LIMITS.adjustments}
          onPress={() => setAdjustments([...adjustments, blank])}
        >
          {t('adjust.another')}
        </Button>
      </Row>
    </Dialog>
  );
}
