import type { ReactNode } from 'react';
import type { FormAnswers, FormQuestion } from '../../../../core/files/entry-form.ts';
import { Button } from '../../../ui/button.tsx';
import { Stack } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Question } from '../../players/question.tsx';
import { useTexts } from '../texts.ts';

interface Props {
  questions: readonly FormQuestion[];
  answers: FormAnswers;
  onChange(answers: FormAnswers): void;
}

const MOST_SHOWN = 12;

/** Which competition a form means where it is not clear. A question stays once it is answered, so that the answer can be changed. */
export function FormQuestions({ questions, answers, onChange }: Props): ReactNode {
  const { t } = useTexts();
  if (questions.length === 0) return null;
  const open = questions.filter(({ key }) => answers[key] === undefined);
  const waiting = new Set(open.slice(MOST_SHOWN));
  return (
    <Notice tone={open.length > 0 ? 'warning' : undefined}>
      <Stack gap={3}>
        {questions
          .filter((question) => !waiting.has(question))
          .map(({ key, about, text, options }) => (
            <Question key={key} text={t(`form.questions.${about}`, { text })}>
              {[
                ...options.map(({ id, name }) => ({ id, label: about === 'silent' ? t('form.everyone') : name })),
                { id: null, label: t(`form.none.${about}`) },
              ].map(({ id, label }) => (
                <Button
                  key={id}
                  size="small"
                  variant={answers[key] === id ? 'primary' : 'secondary'}
                  aria-pressed={answers[key] === id}
                  onPress={() => onChange({ ...answers, [key]: id })}
                >
                  {label}
                </Button>
              ))}
            </Question>
          ))}
      </Stack>
    </Notice>
  );
}
