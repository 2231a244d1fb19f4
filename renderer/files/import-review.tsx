import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../core/api/desktop.ts';
import type { ImportPreview } from '../../core/files/importing.ts';
import { useProgress, useWrite } from '../api/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Page, Stack } from '../ui/layout.tsx';
import { navigate } from '../ui/navigation.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress.tsx';
import { toast } from '../ui/toast.tsx';
import styles from './import.module.css';
import { LeagueCard } from './league-card.tsx';
import { MergeCard } from './merge-card.tsx';
import { PreviewTables } from './preview-tables.tsx';
import { ReadingCard } from './reading-card.tsx';
import { RemarkLists } from './remark-lists.tsx';
import { type Choices, usePreview } from './use-preview.ts';

function actionOf({ league }: ImportPreview): 'addPlayers' | 'createLeague' | 'updateLeague' {
  if (!league) return 'addPlayers';
  return league.existingId === null ? 'createLeague' : 'updateLeague';
}

function Progress({ of, label }: { of: 'files.preview' | 'files.import'; label: string }): ReactNode {
  return <ProgressBar label={label} share={useProgress(of)} />;
}

export function ImportReview({ file, onBack }: { file: NamedFile; onBack(): void }): ReactNode {
  const { t } = useTranslation('files');
  const [choices, setChoices] = useState<Choices>({});
  const { preview, error, isCurrent } = usePreview(file, choices);
  const importing = useWrite('files.import');
  const form = { choices, onChange: (changes: Choices) => setChoices((earlier) => ({ ...earlier, ...changes })) };
  const store = (): void =>
    importing.mutate(
      { file, ...choices },
      {
        onSuccess: (outcome) => {
          const count = outcome.players.filter(({ isNew }) => isNew).length;
          toast(t(`import.done.${actionOf(outcome)}`, { name: outcome.league?.name ?? '', count }), {
            tone: 'success',
          });
          navigate(outcome.competitionId === null ? '/players' : `/competitions/${outcome.competitionId}`);
        },
      },
    );
  const actions = (
    <>
      <Button onPress={onBack}>{t(file.name ? 'import.otherFile' : 'import.editText')}</Button>
      {preview && (
        <Button
          variant="primary"
          icon={Check}
          isDisabled={!isCurrent || Boolean(error) || preview.problems.count > 0}
          isPending={importing.isPending}
          onPress={store}
        >
          {t(`import.${actionOf(preview)}`)}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={t('import.review')}
      subtitle={t('import.nothingStored', { name: file.name || t('import.pastedText') })}
      actions={actions}
    >
      <ErrorNotice error={error ?? importing.error} />
      {!preview && !error && <Progress of="files.preview" label={t('import.reading')} />}
      {importing.isPending && <Progress of="files.import" label={t('import.storing')} />}
      {preview && (
        <div className={preview.league ? styles.review : undefined}>
          {preview.league && <LeagueCard league={preview.league} problems={preview.problems.listed} {...form} />}
          <Stack>
            <RemarkLists preview={preview} {...form} />
            <ReadingCard preview={preview} {...form} />
            <MergeCard offers={preview.offers} {...form} />
            <PreviewTables preview={preview} />
          </Stack>
        </div>
      )}
    </Page>
  );
}
