import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SiteSubject } from '../../core/api/site.ts';
import { call } from '../api/client.ts';
import { useProgress, useRead, useWrite } from '../api/hooks.ts';
import { isDesktop } from '../api/transport.ts';
import { useLanguage } from '../locales/language.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Closable } from '../ui/dialogs.tsx';
import { TextField } from '../ui/field.tsx';
import { Row, Soft, Stack } from '../ui/layout.tsx';
import { ProgressBar } from '../ui/progress.tsx';
import { ComboBox } from '../ui/select.tsx';
import { toast, toastError } from '../ui/toast.tsx';

interface LeftOutProps {
  kind: SiteSubject;
  all: readonly { id: number; name: string }[] | undefined;
  ids: readonly number[] | undefined;
}

function LeftOut({ kind, all = [], ids = [] }: LeftOutProps): ReactNode {
  const { t } = useTranslation('site', { keyPrefix: 'dialog' });
  const leaveOut = useWrite('site.leaveOut');
  const set = (id: number, isLeftOut: boolean): void =>
    leaveOut.mutate({ kind, id, isLeftOut }, { onError: toastError });
  return (
    <Stack gap={2}>
      <ComboBox
        key={ids.length}
        label={t(kind)}
        hint={kind === 'players' ? t('playersHint') : undefined}
        options={all.flatMap(({ id, name }) => (ids.includes(id) ? [] : { value: id, label: name }))}
        value={null}
        onChange={(id) => set(id, true)}
      />
      {ids.length > 0 && (
        <Row>
          {all
            .filter(({ id }) => ids.includes(id))
            .map(({ id, name }) => (
              <Button key={id} size="small" icon={X} aria-label={t('include', { name })} onPress={() => set(id, false)}>
                {name}
              </Button>
            ))}
        </Row>
      )}
    </Stack>
  );
}

function Progress({ label }: { label: string }): ReactNode {
  return <ProgressBar label={label} share={useProgress('site.publish')} />;
}

export function PublishDialog({ onClose }: Closable): ReactNode {
  const { t } = useTranslation('site', { keyPrefix: 'dialog' });
  const language = useLanguage();
  const site = useRead('site.get', {}).data;
  const [typed, setTyped] = useState<string | null>(null);
  const folder = typed ?? site?.folder ?? '';
  const publishing = useWrite('site.publish');
  const publish = async (): Promise<void> => {
    const outcome = await publishing.mutateAsync({ folder, language, remember: true }).catch(() => null);
    if (!outcome) return;
    toast(t('done', outcome), { tone: 'success' });
    onClose();
  };
  const choose = async (): Promise<void> => setTyped((await call('desktop.chooseFolder')) ?? typed);
  return (
    <Dialog
      title={t('title')}
      onClose={onClose}
      error={publishing.error}
      submit={{ label: t('open'), isPending: publishing.isPending, onSubmit: () => void publish() }}
    >
      <Soft>{t('text')}</Soft>
      <TextField label={t('folder')} hint={t('folderHint')} value={folder} onChange={setTyped} />
      {isDesktop && (
        <Row>
          <Button onPress={() => void choose().catch(toastError)}>{t('choose')}</Button>
        </Row>
      )}
      <LeftOut kind="competitions" all={useRead('competitions.list', {}).data} ids={site?.leftOut.competitions} />
      <LeftOut kind="players" all={useRead('players.list', {}).data} ids={site?.leftOut.players} />
      {publishing.isPending && <Progress label={t('working')} />}
    </Dialog>
  );
}
