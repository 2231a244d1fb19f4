import { Medal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerSummary } from '../../../core/api/careers.ts';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { useLanguage } from '../../locales/language.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, ButtonLink, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Card, Page, Row, Soft, Stack } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';

function Career({ id, player: { name }, season }: CareerSummary): ReactNode {
  const { t } = useTranslation('career');
  const { t: common } = useTranslation();
  const remove = async (): Promise<void> => {
    if (await ask({ title: t('delete.ask', { name }), text: t('delete.text'), yes: common('delete'), isDanger: true }))
      await call('careers.delete', { id }).catch(toastError);
  };
  return (
    <Row justify="space-between">
      <Row gap={3}>
        <ButtonLink icon={Medal} href={`/career/${id}`}>
          {name}
        </ButtonLink>
        <Soft>{t('season', { number: season })}</Soft>
      </Row>
      <IconButton icon={Trash2} label={`${common('delete')}: ${name}`} onPress={remove} />
    </Row>
  );
}

function NewCareer(): ReactNode {
  const { t } = useTranslation('career');
  const language = useLanguage();
  // The name is filled in beforehand, so that a career can be started with only a gamepad.
  const [name, setName] = useState<string>(useTranslation('learn').t('table.learner'));
  const { mutate, error, isPending } = useWrite('careers.start');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate({ name, language }, { onSuccess: ({ id }) => navigate(`/career/${id}`) });
      }}
    >
      <Stack>
        <TextField
          autoFocus
          label={t('name')}
          hint={t('nameHint')}
          value={name}
          onChange={setName}
          onFocus={({ target }) => target.select()}
        />
        {error && <ErrorNotice error={error} />}
        <Row>
          <Button type="submit" variant="primary" icon={Medal} isPending={isPending}>
            {t('start')}
          </Button>
        </Row>
      </Stack>
    </form>
  );
}

export function CareersScreen(): ReactNode {
  const { t } = useTranslation('career');
  const { data: careers = [] } = useRead('careers.list', {});
  return (
    <Page narrow title={t('title')} subtitle={t('intro')}>
      {careers.length > 0 && (
        <Card title={t('all')}>
          {careers.map((career) => (
            <Career key={career.id} {...career} />
          ))}
        </Card>
      )}
      <Card title={t('new')}>
        <NewCareer />
      </Card>
    </Page>
  );
}
