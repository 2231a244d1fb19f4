import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_SEASON_RULES } from '../../core/tournament/season.ts';
import type { SeasonSummary } from '../../core/tournament/views/club-types.ts';
import { useWrite } from '../api/hooks.ts';
import { Checkbox } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { NumberField, TextField } from '../ui/field.tsx';

const MOST_POINTS = 10_000;
const USUAL_BEST_OF = 8;

export function Counting({ bestOf }: Pick<SeasonSummary, 'bestOf'>): ReactNode {
  const { t } = useTranslation('seasons');
  return bestOf === null ? t('countsAll') : t('countsBest', { count: bestOf });
}

interface Props {
  /** Without one, a season is created. */
  season?: SeasonSummary;
  onClose(): void;
  onSaved(season: SeasonSummary): void;
}

export function SeasonDialog({ season, onClose, onSaved }: Props): ReactNode {
  const { t } = useTranslation(['seasons', 'common']);
  const rules = season ?? DEFAULT_SEASON_RULES;
  const [name, setName] = useState(season?.name ?? t('defaultName', { year: new Date().getFullYear() }));
  const [scale, setScale] = useState(rules.placePoints.join(', '));
  const [otherPoints, setOtherPoints] = useState(rules.otherPoints);
  const [bestOf, setBestOf] = useState(rules.bestOf);
  const save = useWrite(season ? 'seasons.update' : 'seasons.create');

  const words = scale.split(/[\s,;]+/).filter(Boolean);
  const badWord = words.find((word) => !/^\d+$/.test(word) || Number(word) > MOST_POINTS);
  const onSubmit = (): void =>
    save.mutate(
      { ...(season && { id: season.id }), name, placePoints: words.map(Number), otherPoints, bestOf },
      { onSuccess: onSaved },
    );

  return (
    <Dialog
      title={t(season ? 'edit' : 'new')}
      onClose={onClose}
      error={save.error}
      submit={{
        label: t(season ? 'common:save' : 'create'),
        onSubmit,
        isPending: save.isPending,
        isDisabled: badWord !== undefined,
      }}
    >
      <TextField autoFocus label={t('common:name')} value={name} onChange={setName} />
      <TextField
        label={t('placePoints')}
        value={scale}
        onChange={setScale}
        error={badWord && t('placePointsError', { word: badWord })}
      />
      <NumberField
        label={t('otherPoints')}
        minValue={0}
        maxValue={MOST_POINTS}
        step={1}
        value={otherPoints}
        onChange={setOtherPoints}
      />
      <Checkbox
        label={t('onlyBest')}
        isSelected={bestOf !== null}
        onChange={(only) => setBestOf(only ? USUAL_BEST_OF : null)}
      />
      {bestOf !== null && <NumberField label={t('bestOf')} minValue={1} step={1} value={bestOf} onChange={setBestOf} />}
    </Dialog>
  );
}
