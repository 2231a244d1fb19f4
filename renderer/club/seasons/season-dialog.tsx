import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_SEASON_RULES } from '../../../core/club/seasons/season.ts';
import { SEASON_TIEBREAKS, type SeasonSummary } from '../../../core/club/views.ts';
import { useWrite } from '../../api/hooks.ts';
import { clubDay } from '../../locales/format.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { useDraft } from '../../ui/draft.ts';
import { NumberField, TextField } from '../../ui/field.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { OrderList } from '../competitions/format/order-list.tsx';

const MOST_POINTS = 10_000;
const USUAL_BEST_OF = 8;

export function Counting({ bestOf }: Pick<SeasonSummary, 'bestOf'>): ReactNode {
  const { t } = useTranslation('seasons');
  return bestOf === null ? t('countsAll') : t('countsBest', { count: bestOf });
}

interface Props {
  /** Without one, a season is created. */
  season?: SeasonSummary;
  onSaved?(season: SeasonSummary): void;
}

export function SeasonDialog({ season, onSaved }: Props): ReactNode {
  const { t } = useTranslation(['seasons', 'common']);
  const rules = season ?? DEFAULT_SEASON_RULES;
  const [draft, setDraft, forget] = useDraft(`season ${season?.id ?? 'new'}`, () => ({
    name: season?.name ?? t('defaultName', { year: clubDay().slice(0, 4) }),
    scale: rules.placePoints.join(', '),
    otherPoints: rules.otherPoints,
    bestOf: rules.bestOf,
    tiebreaks: rules.tiebreaks,
  }));
  const { name, scale, otherPoints, bestOf, tiebreaks } = draft;
  const change = (fields: Partial<typeof draft>): void => setDraft({ ...draft, ...fields });
  const close = useClose(forget);
  const save = useWrite('seasons.save');

  const words = scale.split(/[\s,;]+/).filter(Boolean);
  const badWord = words.find((word) => !/^\d+$/.test(word) || Number(word) > MOST_POINTS);
  const onSubmit = (): void =>
    save.mutate(
      { id: season?.id, name, placePoints: words.map(Number), otherPoints, bestOf, tiebreaks },
      {
        onSuccess: (saved) => {
          close();
          onSaved?.(saved);
        },
      },
    );

  return (
    <Dialog
      title={t(season ? 'edit' : 'new')}
      onCancel={forget}
      write={save}
      submit={{ label: t(season ? 'common:save' : 'create'), onSubmit, isDisabled: badWord !== undefined }}
    >
      <TextField autoFocus label={t('common:name')} value={name} onChange={(value) => change({ name: value })} />
      <TextField
        label={t('placePoints')}
        value={scale}
        onChange={(value) => change({ scale: value })}
        error={badWord && t('placePointsError', { word: badWord })}
      />
      <NumberField
        label={t('otherPoints')}
        minValue={0}
        maxValue={MOST_POINTS}
        step={1}
        value={otherPoints}
        onChange={(value) => change({ otherPoints: value })}
      />
      <Checkbox
        label={t('onlyBest')}
        isSelected={bestOf !== null}
        onChange={(only) => change({ bestOf: only ? USUAL_BEST_OF : null })}
      />
      {bestOf !== null && (
        <NumberField
          label={t('bestOf')}
          minValue={1}
          step={1}
          value={bestOf}
          onChange={(value) => change({ bestOf: value })}
        />
      )}
      <Stack gap={2}>
        <h3>{t('tiebreaks.title')}</h3>
        <OrderList
          removable={() => true}
          label={t('tiebreaks.title')}
          items={tiebreaks}
          nameOf={(rule) => t(`tiebreaks.${rule}`)}
          onChange={(rules) => change({ tiebreaks: rules })}
        />
        <Row>
          {SEASON_TIEBREAKS.filter((rule) => !tiebreaks.includes(rule)).map((rule) => (
            <Button key={rule} size="small" icon={Plus} onPress={() => change({ tiebreaks: [...tiebreaks, rule] })}>
              {t(`tiebreaks.${rule}`)}
            </Button>
          ))}
        </Row>
      </Stack>
    </Dialog>
  );
}
