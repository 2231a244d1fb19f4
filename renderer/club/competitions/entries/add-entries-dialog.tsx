import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { EventEntries } from '../../../../core/club/competitions/event/entry-list.ts';
import { type FormAnswers, readEntryForm, withoutUnread } from '../../../../core/files/entry-form.ts';
import { call } from '../../../api/client.ts';
import { openFile } from '../../../api/files.ts';
import { useRead, useWrite } from '../../../api/hooks.ts';
import { errorText } from '../../../locales/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { Notice } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { countOf, typedEntries } from '../roster/roster.ts';
import { RosterField } from '../roster/roster-field.tsx';
import { useIsEnterable } from '../roster/use-is-enterable.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { FormQuestions } from './form-questions.tsx';

const EXTENSIONS = ['csv', 'tsv', 'txt', 'xlsx', 'xls', 'ods'];
const MOST_REMARKS = 5;

/** Takes names, or a form's spreadsheet for all competitions of the event. */
export function AddPeopleDialog({ list: { competitions, rows } }: { list: EventEntries }): ReactNode {
  const { t, say } = useTexts();
  const { id, setup } = useCompetition();
  // The window's store may be written to disk, so the draft gets no column that is not read.
  const [draft, setDraft, forget] = useDraft(`entries-${id}`, () => '');
  const [text, setText] = useState(draft);
  const [answers, setAnswers] = useState<FormAnswers>({});
  const target = useMemo(() => ({ offered: competitions, open: id }), [competitions, id]);
  const form = useMemo(() => readEntryForm(text, target, answers), [text, target, answers]);
  const onChange = (changed: string): void => {
    setText(changed);
    setDraft(withoutUnread(changed, target));
  };
  const roster = { text, playedBy: setup.playedBy, formColumns: form.columns };
  const isClear = form.problems.length === 0 && form.questions.every(({ key }) => answers[key] !== undefined);
  const request = { id, entries: [...form.entries] };
  const isSound = useIsEnterable(roster) && isClear && form.entries.length > 0;
  const preview = useRead('entries.preview', isSound ? request : null, { keepPrevious: true });
  const enter = useWrite('entries.enter');
  const onSuccess = useClose(forget);
  const load = useMutation({
    mutationFn: async () => {
      const file = await openFile({ extensions: EXTENSIONS });
      if (file) onChange(await call('entries.readFile', { file }));
    },
    onError: toastError,
  });
  const shown = isSound ? preview.data : undefined;
  const counts = shown?.competitions.filter(({ listed }) => competitions.length > 1 || listed > 0) ?? [];
  const remarks = [
    ...counts.map(({ name, added, listed }) => t(listed > 0 ? 'form.addsSome' : 'form.adds', { name, added, listed })),
    ...(shown?.notices ?? []).map(say),
    ...form.notices.slice(0, MOST_REMARKS).map(say),
  ];
  const problems = [
    ...form.problems.slice(0, MOST_REMARKS).map(say),
    ...(isSound && preview.error ? [errorText(preview.error)] : []),
  ];
  const lines = (sentences: readonly (string | undefined)[]): ReactNode =>
    sentences.map((line) => <div key={line}>{line}</div>);
  return (
    <Dialog
      wide
      title={t('entries.add')}
      actions={
        <Button icon={FileUp} isPending={load.isPending} onPress={() => load.mutate()}>
          {t('form.fromFile')}
        </Button>
      }
      submit={{
        label: t('common:add'),
        isDisabled: !isSound || problems.length > 0,
        onSubmit: () => enter.mutate(request, { onSuccess }),
      }}
      write={enter}
    >
      <RosterField
        roster={roster}
        onChange={onChange}
        entered={rows.flatMap(({ playerId, parts }) => (parts[0].competitionId === id && playerId) || [])}
      />
      {problems.length > 0 && <Notice tone="danger">{lines(problems)}</Notice>}
      <FormQuestions questions={form.questions} answers={answers} onChange={setAnswers} />
      {remarks.length > 0 && <Notice>{lines(remarks)}</Notice>}
    </Dialog>
  );
}

/** Pairs and teams are entered in their own competition only. */
export function AddTeamsDialog(): ReactNode {
  const { t } = useTexts();
  const { id, setup } = useCompetition();
  const [text, setText, forget] = useDraft(`entries-${id}`, () => '');
  const roster = { text, playedBy: setup.playedBy };
  const isEnterable = useIsEnterable(roster);
  const add = useCommand('entrants.add');
  const onSuccess = useClose(forget);
  return (
    <Dialog
      wide
      title={t('entries.add')}
      submit={{
        label: t('common:add'),
        isDisabled: countOf(roster) === 0 || !isEnterable,
        onSubmit: () => add.mutate({ entrants: typedEntries(roster) }, { onSuccess }),
      }}
      write={add}
    >
      <RosterField roster={roster} onChange={setText} />
    </Dialog>
  );
}
