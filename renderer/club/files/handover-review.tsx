import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { HandoverConflict, HandoverPreview } from '../../../core/api/handover.ts';
import { ORIGINS, type Origin } from '../../../core/club/competitions/handover/merge.ts';
import { call } from '../../api/client.ts';
import { useSay } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { Card, Page, Soft } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Loading } from '../../ui/progress.tsx';
import { toast } from '../../ui/toast.tsx';
import { useChange } from '../competitions/use-change.tsx';
import styles from './import.module.css';

type Choices = Record<string, Origin>;

/** The most entries to show in a list. The choice for all conflicts covers those that are not shown. */
const MOST_LISTED = 50;

function Conflicts({
  conflicts,
  choices,
  onChange,
}: {
  conflicts: readonly HandoverConflict[];
  choices: Choices;
  onChange(choices: Choices): void;
}): ReactNode {
  const { t } = useTranslation(['handover', 'files']);
  const say = useSay();
  const options = ORIGINS.map((value) => ({ value, label: t(`choose.${value}`) }));
  return (
    <Card title={t('conflicts', { count: conflicts.length })}>
      {conflicts.length > 1 && (
        <Segmented
          label={t('all')}
          options={options}
          value={ORIGINS.find((origin) => conflicts.every(({ key }) => choices[key] === origin)) ?? null}
          onChange={(origin) =>
            onChange({ ...choices, ...Object.fromEntries(conflicts.map(({ key }) => [key, origin])) })
          }
        />
      )}
      {conflicts.slice(0, MOST_LISTED).map((conflict) => (
        <div key={conflict.key} className={styles.conflict}>
          <div>
            <strong className={styles.about}>{say(conflict.about)}</strong>
            {ORIGINS.flatMap((origin) =>
              conflict[origin]
                ? [
                    <Soft key={origin}>{t(`origin.${origin}`)}</Soft>,
                    <span key={`${origin} value`}>{say(conflict[origin])}</span>,
                  ]
                : [],
            )}
          </div>
          <Segmented
            hideLabel
            label={t('question', { about: say(conflict.about) })}
            options={options}
            value={choices[conflict.key] ?? null}
            onChange={(origin) => onChange({ ...choices, [conflict.key]: origin })}
          />
        </div>
      ))}
      {conflicts.length > MOST_LISTED && (
        <Soft>{t('files:import.more', { count: conflicts.length - MOST_LISTED })}</Soft>
      )}
    </Card>
  );
}

function Summary({
  name,
  isNew,
  hasChanges,
  results,
  newPlayers,
  newlyHidden,
  conflicts,
  leftOut,
}: HandoverPreview): ReactNode {
  const { t } = useTranslation(['handover', 'site']);
  const say = useSay();
  const someOf = (all: readonly string[]): string =>
    [...all.slice(0, MOST_LISTED), ...(all.length > MOST_LISTED ? ['…'] : [])].join(', ');
  return (
    <>
      <Card>
        <strong>{t(isNew ? 'isNew' : hasChanges || conflicts.length > 0 ? 'isKnown' : 'nothingNew', { name })}</strong>
        {results > 0 && <span>{t('results', { count: results })}</span>}
        {newPlayers.length > 0 && <Soft>{t('newPlayers', { names: someOf(newPlayers) })}</Soft>}
        {newlyHidden.length > 0 && <Soft>{t('site:newlyHidden', { names: someOf(newlyHidden) })}</Soft>}
      </Card>
      {leftOut.length > 0 && (
        <Notice tone="warning" title={t('leftOut', { count: leftOut.length })}>
          {leftOut
            .slice(0, MOST_LISTED)
            .map((line) => say(line))
            .join('; ')}
        </Notice>
      )}
    </>
  );
}

export function HandoverReview({ file, onClose }: { file: NamedFile; onClose(): void }): ReactNode {
  const { t } = useTranslation(['handover', 'files']);
  const [choices, setChoices] = useState<Choices>({});
  // The id replaces the file in the query key, because its bytes are too large for a key.
  const {
    data: preview,
    error,
    isFetching,
  } = useQuery({
    queryKey: ['handover.preview', useId(), choices],
    queryFn: () => call('handover.preview', { file, choices }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const importing = useChange('handover.import');
  const store = (): void =>
    importing.mutate(
      { file, choices, name: preview?.name, saw: preview?.version },
      {
        onSuccess: async () => {
          const id = (await call('competitions.list')).find(({ name }) => name === preview?.name)?.id;
          toast(t('done', { name: preview?.name ?? '' }), { tone: 'success' });
          navigate(`/competitions/${id ?? ''}`);
          onClose();
        },
      },
    );
  const isReady = preview && !error && !isFetching && preview.conflicts.every(({ choice }) => choice !== null);
  const actions = (
    <>
      <Button onPress={onClose}>{t('files:import.otherFile')}</Button>
      <Button
        variant="primary"
        icon={Check}
        isDisabled={!isReady && !importing.isPending}
        isPending={importing.isPending}
        onPress={store}
      >
        {t('import')}
      </Button>
    </>
  );
  return (
    <Page
      narrow
      title={t('files:import.review')}
      subtitle={t('files:import.nothingStored', { name: file.name })}
      actions={actions}
    >
      <ErrorNotice error={error ?? importing.error} />
      {preview ? <Summary {...preview} /> : !error && <Loading />}
      {preview && preview.conflicts.length > 0 && (
        <Conflicts conflicts={preview.conflicts} choices={choices} onChange={setChoices} />
      )}
    </Page>
  );
}
