import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readList, readPeople } from '../../../core/files/name-list.ts';
import { Refusal } from '../../../core/refusal.ts';
import { LEVELS, type Level } from '../../../core/vocabulary.ts';
import { useWrite } from '../../api/hooks.ts';
import { errorText } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog, useClose } from '../../ui/dialogs.tsx';
import { useDraft } from '../../ui/draft.ts';
import { TextArea, TextField } from '../../ui/field.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import { toast } from '../../ui/toast.tsx';
import { EditPlayerDialog } from './edit-player.tsx';
import { ListNotices } from './list-notices.tsx';
import { ListQuestions } from './list-questions.tsx';
import styles from './players.module.css';
import { useListDoubts } from './use-list-doubts.ts';

export function AddPlayerForm(): ReactNode {
  const { t } = useTranslation('players');
  const [name, setName] = useDraft('new player', () => '');
  const add = useWrite('players.add');
  const isTaken = add.error instanceof Refusal && /^name-(taken|ambiguous)$/.test(add.error.code);
  const addNamesake = (): void => {
    openDialog(<EditPlayerDialog player={{ ownName: name }} />);
    add.reset();
    setName('');
  };
  const submit = (): void => {
    // Emptied at once, so that the next name can be typed while this one is stored.
    setName('');
    add.mutate(
      { name },
      {
        onSuccess: (player) => toast(t('added', { name: player.name })),
        onError: () => setName((typed) => typed || name),
      },
    );
  };
  return (
    <form
      className={styles.add}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <TextField
        hideLabel
        label={t('newName')}
        placeholder={t('newName')}
        value={name}
        onChange={setName}
        error={add.error ? errorText(add.error) : undefined}
      />
      <Button type="submit" variant="primary" icon={Plus}>
        {t('add')}
      </Button>
      {isTaken && <Button onPress={addNamesake}>{t('namesake')}</Button>}
    </form>
  );
}

export function PasteNamesDialog(): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const close = useClose();
  const [text, setText, forget] = useDraft('pasted players', () => '');
  const ensure = useWrite('players.ensure');
  const people = readPeople(text);
  const { count: questions } = useListDoubts(text);
  const isSound = people.length > 0 && questions === 0 && !readList(text).listed.some(({ fault }) => fault);
  const onSubmit = (): void =>
    ensure.mutate(
      { people },
      {
        onSuccess: () => {
          forget();
          close();
        },
      },
    );
  return (
    <Dialog title={t('paste.open')} write={ensure} submit={{ label: t('common:add'), onSubmit, isDisabled: !isSound }}>
      <TextArea autoFocus rows={10} label={t('paste.names')} hint={t('paste.hint')} value={text} onChange={setText} />
      <ListQuestions text={text} onChange={setText} />
      <ListNotices text={text} />
    </Dialog>
  );
}

export function AddComputerDialog(): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const close = useClose();
  const [computer, setComputer] = useState<Level>('club');
  const [typed, setTyped] = useState<string>();
  const add = useWrite('players.add');
  const name = typed ?? t('computer.name', { level: t(`common:levels.${computer}`) });
  const onSubmit = (): void => add.mutate({ name, computer }, { onSuccess: close });
  return (
    <Dialog title={t('computer.open')} write={add} submit={{ label: t('common:add'), onSubmit }}>
      <Segmented
        label={t('computer.level')}
        hint={t('computer.hint')}
        options={LEVELS.map((value) => ({
          value,
          label: t(`common:levels.${value}`),
          picture: <Portrait level={value} />,
        }))}
        value={computer}
        onChange={setComputer}
      />
      <TextField label={t('common:name')} value={name} onChange={setTyped} />
    </Dialog>
  );
}
