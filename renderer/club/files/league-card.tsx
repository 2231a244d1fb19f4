import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { withRules } from '../../../core/club/competitions/rules.ts';
import type { LeaguePreview } from '../../../core/files/importing.ts';
import type { Remark } from '../../../core/files/reading.ts';
import { useRead } from '../../api/hooks.ts';
import { useSay } from '../../locales/language.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { TextField } from '../../ui/field.tsx';
import { Card } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { RulesForm } from '../competitions/format/rules-form.tsx';
import { isAboutName } from './remark-lists.tsx';
import type { ImportForm } from './use-preview.ts';

type Props = ImportForm & { league: LeaguePreview; problems: readonly Remark[] };

export function LeagueCard({ league, problems, choices, onChange }: Props): ReactNode {
  const { t } = useTranslation('files');
  const say = useSay();
  const problem = problems.find(isAboutName);
  const { isDrawn, existingId } = league;
  const hint = t(isDrawn ? 'import.drawn.hint' : existingId === null ? 'import.league.isNew' : 'import.league.exists');
  const drawn = (useRead('competitions.list', {}).data ?? [])
    .filter(({ imported, archived, status }) => !imported && !archived && (status === 'drawn' || status === 'running'))
    .map(({ name }) => ({ value: name, label: name }));
  return (
    <Card title={t(isDrawn ? 'import.drawn.card' : 'import.league.title')}>
      <TextField
        label={t('import.league.name')}
        value={choices.name ?? league.name}
        onChange={(name) => onChange({ name })}
        hint={problem ? undefined : hint}
        error={say(problem?.text)}
        autoFocus={league.name === ''}
      />
      {!isDrawn && drawn.length > 0 && (
        <Select
          label={t('import.drawn.choose')}
          options={drawn}
          value={null}
          onChange={(name) => onChange({ name, rules: undefined })}
        />
      )}
      {(choices.copy || problem?.code === 'already-imported') && (
        <Checkbox
          label={t('import.league.copy')}
          isSelected={choices.copy ?? false}
          onChange={(copy) => onChange({ copy })}
        />
      )}
      {(choices.sameSeason || problem?.code === 'next-season') && (
        <Checkbox
          label={t('import.league.sameSeason')}
          isSelected={choices.sameSeason ?? false}
          onChange={(sameSeason) => onChange({ sameSeason })}
        />
      )}
      {!isDrawn && (
        <RulesForm
          isImported
          rules={withRules(league.rules, choices.rules)}
          onChange={(rules) => onChange({ rules })}
        />
      )}
    </Card>
  );
}
