import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { useFormat } from '../../locales/format.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { TextField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useChange } from '../competitions/use-change.tsx';
import { speak, useOfflineVoice, useSpokenTo } from './speech/voice.ts';
import { useMain } from './use-main.ts';

function SpeechSwitch({ main: { id, event } }: { main: CompetitionView }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'speech' });
  const voice = useOfflineVoice(useLanguage());
  const { competitionId } = useSpokenTo();
  const isOn = (event?.competitions ?? [{ id }]).some((one) => one.id === competitionId);
  const toggle = (on: boolean): void => {
    useSpokenTo.setState({ competitionId: on ? id : null });
    if (on && voice) void speak(t('soundCheck'), voice);
    else speechSynthesis.cancel();
  };
  return (
    <>
      <Switch label={t('label')} hint={t('hint')} isSelected={isOn} isDisabled={!voice && !isOn} onChange={toggle} />
      {!voice && <Notice tone={isOn ? 'warning' : 'neutral'}>{t('noVoice')}</Notice>}
    </>
  );
}

/** It shows the announcement that is up while the next is typed, so that is the version which its sender has seen. */
export function AnnounceDialog({ competitionId }: { competitionId: number }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'announce' });
  const [main, format, close] = [useMain(competitionId), useFormat(), useClose()];
  const [text, setText] = useState('');
  const change = useChange('competitions.change');
  if (!main) return null;
  const { announcement } = main.setup;
  const announce = (typed: string): void =>
    change.mutate(
      { id: main.id, saw: main.version, command: { kind: 'hall.announce', text: typed } },
      { onSuccess: close },
    );
  const submit = { label: t('send'), isDisabled: text.trim() === '', onSubmit: () => announce(text) };
  return (
    <Dialog title={t('title')} submit={submit} cancel={t('close')} write={change}>
      {announcement && (
        <Notice
          title={t('since', { time: format.time(announcement.at) })}
          actions={<Button onPress={() => announce('')}>{t('takeDown')}</Button>}
        >
          {announcement.text}
        </Notice>
      )}
      <TextField label={t('text')} hint={t('hint')} value={text} onChange={setText} autoFocus />
      {main.setup.hall.tables.length > 0 && <SpeechSwitch main={main} />}
    </Dialog>
  );
}
