import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SiteSubject } from '../../../core/api/site.ts';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { isDesktop } from '../../api/transport.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { TextField } from '../../ui/field.tsx';
import { Grid, Row, Soft, Stack } from '../../ui/layout.tsx';
import { CallProgress } from '../../ui/progress.tsx';
import { ComboBox } from '../../ui/select.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import styles from './publish-dialog.module.css';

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

function Named(): ReactNode {
  const { t } = useTranslation('site', { keyPrefix: 'dialog' });
  const people = useRead('site.named', {}).data;
  if (!people) return null;
  const heading = t('named', { count: people.length });
  if (people.length === 0) return <Soft>{heading}</Soft>;
  return (
    <Stack gap={2}>
      <strong>{heading}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard. */}
      <section aria-label={heading} tabIndex={0} className={styles.named}>
        {([true, false] as const).map((withPage) => {
          const names = people.flatMap(({ name, hasPage }) => (hasPage === withPage ? name : []));
          return (
            names.length > 0 && (
              <div key={String(withPage)}>
                <Soft>{t(withPage ? 'withPage' : 'withoutPage')}</Soft>
                <ul>
                  {names.map((name) => (
                    <li key={name}>{name}</li>
                  ))}
                </ul>
              </div>
            )
          );
        })}
      </section>
    </Stack>
  );
}

export function PublishDialog(): ReactNode {
  const { t } = useTranslation('site', { keyPrefix: 'dialog' });
  const close = useClose();
  const language = useLanguage();
  const site = useRead('site.get', {}).data;
  const [typed, setTyped] = useState<string | null>(null);
  const folder = typed ?? site?.folder ?? '';
  const [ticked, setTicked] = useState<boolean | null>(null);
  const findable = ticked ?? site?.findable ?? false;
  const publishing = useWrite('site.publish');
  const publish = async (): Promise<void> => {
    const outcome = await publishing.mutateAsync({ folder, language, findable, remember: true }).catch(() => null);
    if (!outcome) return;
    toast(t('done', outcome), { tone: 'success' });
    close();
  };
  const choose = async (): Promise<void> => setTyped((await call('desktop.chooseFolder')) ?? typed);
  return (
    <Dialog wide title={t('title')} write={publishing} submit={{ label: t('open'), onSubmit: () => void publish() }}>
      <Soft>{t('text')}</Soft>
      <TextField label={t('folder')} hint={t('folderHint')} value={folder} onChange={setTyped} />
      {isDesktop && (
        <Row>
          <Button onPress={() => void choose().catch(toastError)}>{t('choose')}</Button>
        </Row>
      )}
      <Grid column={16}>
        <LeftOut kind="competitions" all={useRead('competitions.list', {}).data} ids={site?.leftOut.competitions} />
        <LeftOut kind="players" all={useRead('players.list', {}).data} ids={site?.leftOut.players} />
      </Grid>
      <Named />
      <Checkbox label={t('findable')} hint={t('findableHint')} isSelected={findable} onChange={setTicked} />
      {publishing.isPending && <CallProgress name="site.publish" label={t('working')} />}
    </Dialog>
  );
}
