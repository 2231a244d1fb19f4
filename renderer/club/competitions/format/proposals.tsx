import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import type { PresetFormat } from '../../../../core/club/competitions/presets.ts';
import type { Setup } from '../../../../core/club/competitions/setup.ts';
import { useRead } from '../../../api/hooks.ts';
import { ChoiceCards } from '../../../ui/choice.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useTexts } from '../texts.ts';
import { useDuration } from './plan-summary.tsx';

interface Props {
  entrants: number;
  day: Pick<Setup, 'date' | 'schedule'>;
  /** The format that is currently chosen. */
  format: PresetFormat & Pick<Setup, 'playedBy' | 'hall'>;
  onChoose(format: PresetFormat): void;
}

/** Says whether the chosen format ends before the hall closes, and offers those that do. */
export function Proposals({ entrants, day, format, onChoose }: Props): ReactNode {
  const { t, say } = useTexts();
  const duration = useDuration();
  const isKnown = entrants >= 2 && day.schedule.end !== null && format.hall.tables.length > 0;
  const { data } = useRead('competitions.propose', isKnown ? { entrants, ...day, ...format } : null, {
    keepPrevious: true,
  });
  const chosen = useRead('competitions.plan', isKnown ? { entrants, ...format } : null, { keepPrevious: true }).data;
  if (!isKnown || !data || data.minutes === null) return <Soft>{t('proposals.hint')}</Soft>;
  // A card's label is also its key, so that it stays the same card while the times are typed.
  const formats = data.formats.map(({ stages, rules, ...proposal }) => ({
    ...proposal,
    label: stages.map(({ name }) => say(name)).join(', '),
    format: { stages: stages.map(({ stage }) => stage), rules },
  }));
  const over = (chosen?.minutes ?? 0) - data.minutes;
  return (
    <>
      {over > 0 && <Notice tone="warning">{t('proposals.tooLong', { over: duration(over) })}</Notice>}
      <ChoiceCards
        label={t((data.formats[0]?.minutes ?? 0) > data.minutes ? 'proposals.noneFits' : 'proposals.title')}
        options={formats.map(({ label, fewestMatches, minutes }) => ({
          value: label,
          label,
          hint: t('proposals.facts', { count: fewestMatches, length: duration(minutes ?? 0) }),
        }))}
        value={formats.find((one) => dequal(one.format.stages, format.stages))?.label ?? null}
        onChange={(label) => {
          for (const one of formats) if (one.label === label) onChoose(one.format);
        }}
      />
    </>
  );
}
