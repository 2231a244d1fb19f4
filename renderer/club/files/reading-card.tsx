import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportPreview } from '../../../core/files/importing.ts';
import { DOUBTS, type Doubt, EITHER_OR, EITHER_OR_QUESTIONS, type Question } from '../../../core/files/questions.ts';
import { CODE_PAGES, DATE_ORDERS } from '../../../core/files/reading.ts';
import { Checkbox, Segmented } from '../../ui/choice.tsx';
import { Card, Stack } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import type { ImportForm } from './use-preview.ts';

function Questions({
  questions,
  choices: { answers = {} },
  onChange,
}: ImportForm & { questions: readonly Question[] }): ReactNode {
  const { t } = useTranslation('files');
  const { accept = [] } = answers;
  const setAccepted = (doubt: Doubt, isAccepted: boolean): void =>
    onChange({
      answers: { ...answers, accept: DOUBTS.filter((one) => (one === doubt ? isAccepted : accept.includes(one))) },
    });
  return (
    <>
      {EITHER_OR_QUESTIONS.filter((question) => questions.includes(question)).map((question) => (
        <Segmented
          key={question}
          label={t(`import.how.questions.${question}`)}
          options={EITHER_OR[question].map((value) => ({ value, label: t(`import.how.answers.${value}`) }))}
          value={answers[question] ?? null}
          onChange={(answer) => onChange({ answers: { ...answers, [question]: answer } })}
        />
      ))}
      {DOUBTS.filter((doubt) => questions.includes(doubt)).map((doubt) => (
        <Checkbox
          key={doubt}
          label={t(`import.how.accept.${doubt}`)}
          isSelected={accept.includes(doubt)}
          onChange={(isAccepted) => setAccepted(doubt, isAccepted)}
        />
      ))}
    </>
  );
}

/** The questions that this file leaves open; nothing when there are none. */
export function ReadingCard({ preview, choices, onChange }: ImportForm & { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const codes = [...preview.problems.listed, ...preview.notices.listed].map(({ code }) => code);
  const { worksheets = [], dates, encoding, mirrored } = choices;
  const asksSheets = preview.worksheets.length > 1;
  const asksDates = dates !== undefined || codes.includes('date-ambiguous');
  const codePage = CODE_PAGES.find((name) => name === encoding) ?? preview.codePage;
  const asksMirrored = mirrored !== undefined || codes.includes('mirror-ambiguous') || codes.includes('rows-mirrored');
  const asksCategories = choices.addCategories === true || codes.includes('unknown-category');
  if (!asksCategories && !asksSheets && !asksDates && !codePage && !asksMirrored && preview.questions.length === 0)
    return null;
  // Other worksheets or another encoding bring other names, to which earlier merges do not apply.
  const chooseSheet = (sheet: string, isRead: boolean): void =>
    onChange({
      merges: [],
      worksheets: preview.worksheets.filter((name) => (name === sheet ? isRead : worksheets.includes(name))),
    });
  return (
    <Card title={t('import.how.title')}>
      {asksSheets && (
        <Stack gap={2}>
          {preview.worksheets.map((name) => (
            <Checkbox
              key={name}
              label={t('import.how.worksheet', { name })}
              isSelected={worksheets.includes(name)}
              onChange={(isRead) => chooseSheet(name, isRead)}
            />
          ))}
        </Stack>
      )}
      {asksCategories && (
        <Checkbox
          label={t('import.how.addCategories', { names: preview.newCategories.join(', ') })}
          isSelected={choices.addCategories === true}
          onChange={(addCategories) => onChange({ addCategories })}
        />
      )}
      {asksDates && (
        <Segmented
          label={t('import.how.dates')}
          options={DATE_ORDERS.map((value) => ({ value, label: t(`import.how.orders.${value}`) }))}
          value={dates ?? null}
          onChange={(order) => onChange({ dates: order })}
        />
      )}
      {asksMirrored && (
        <Segmented
          label={t('import.how.mirrored')}
          options={(['once', 'twice'] as const).map((value) => ({ value, label: t(`import.how.mirrors.${value}`) }))}
          value={mirrored === false ? 'twice' : codes.includes('mirror-ambiguous') ? null : 'once'}
          onChange={(count) => onChange({ mirrored: count === 'once' })}
        />
      )}
      <Questions questions={preview.questions} choices={choices} onChange={onChange} />
      {codePage && (
        <Select
          label={t('import.how.encoding')}
          options={CODE_PAGES.map((value) => ({ value, label: t(`import.how.encodings.${value}`) }))}
          value={codes.includes('encoding-ambiguous') ? null : codePage}
          onChange={(chosen) => onChange({ merges: [], encoding: chosen })}
        />
      )}
    </Card>
  );
}
