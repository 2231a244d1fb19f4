import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EntryForm } from '../../../core/files/entry-form.ts';
import { withNamesMended, withNamesReplaced, withoutRows } from '../../../core/files/list-doubts.ts';
import { fatesOf, type NameFate, type OddName, suggestedFate } from '../../../core/files/questions.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Soft, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Question } from './question.tsx';
import { columnKey, keep, useListDoubts } from './use-list-doubts.ts';

interface Props {
  text: string;
  namesIn?: (text: string) => string[];
  formColumns?: EntryForm['columns'];
  onChange(text: string): void;
}

const MOST_SHOWN = 20;

/** Below a typed or pasted list: what must be answered before it is taken. Nothing for plain names. */
export function ListQuestions({ text, namesIn, formColumns, onChange }: Props): ReactNode {
  const { t } = useTranslation(['imports', 'files']);
  const { names, columns, count } = useListDoubts(text, namesIn, formColumns);
  if (count === 0) return null;

  const answer = (some: readonly OddName[], fateOf: (odd: OddName) => NameFate): void => {
    keep(some.filter((odd) => fateOf(odd) === 'keep').map(({ name }) => name));
    const changed = some.filter((odd) => fateOf(odd) !== 'keep');
    const mended = new Map(changed.map((odd) => [odd.name, fateOf(odd) === 'tidy' ? odd.tidied : null]));
    if (mended.size > 0) onChange((namesIn ? withNamesReplaced : withNamesMended)(text, mended));
  };
  return (
    <Notice tone="warning" title={t('questions.list')}>
      <Stack gap={3}>
        {columns.map((doubted) => (
          <Question key={doubted.column} text={t('questions.sorted', { column: doubted.column })}>
            <Button size="small" onPress={() => keep([columnKey(doubted)])}>
              {t('questions.takeAll')}
            </Button>
            {doubted.sets.map(({ value, rows }) => (
              <Button key={value} size="small" onPress={() => onChange(withoutRows(text, rows))}>
                {t('questions.leaveOut', {
                  value: t('questions.value', { value: value || t('questions.empty'), count: rows.length }),
                })}
              </Button>
            ))}
          </Question>
        ))}
        {names.length > 1 && (
          <Row>
            <Button size="small" onPress={() => answer(names, suggestedFate)}>
              {t('files:import.how.answers.tidy')}
            </Button>
            <Button size="small" onPress={() => answer(names, () => 'keep')}>
              {t('files:import.how.answers.keep')}
            </Button>
          </Row>
        )}
        {names.slice(0, MOST_SHOWN).map((odd) => (
          <Question key={odd.name} text={t(`questions.why.${odd.why}`, { name: odd.name })}>
            {fatesOf(odd)
              .filter((fate) => fate !== 'skip' || !namesIn)
              .map((fate) => (
                <Button key={fate} size="small" onPress={() => answer([odd], () => fate)}>
                  {t(`questions.nameFates.${fate}`, { name: odd.tidied ?? '' })}
                </Button>
              ))}
          </Question>
        ))}
        {names.length > MOST_SHOWN && <Soft>{t('files:import.more', { count: names.length - MOST_SHOWN })}</Soft>}
      </Stack>
    </Notice>
  );
}
