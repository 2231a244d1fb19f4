import { Check } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ImportPreview } from '../../../core/files/importing.ts';
import { useProgress, useWrite } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Page, Stack } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress.tsx';
import { toast } from '../../ui/toast.tsx';
import { ColumnsCard } from './columns-card.tsx';
import { ConflictCard } from './conflict-card.tsx';
import styles from './import.module.css';
import { changeChoices, useImportDraft } from './import-draft.ts';
import { LeagueCard } from './league-card.tsx';
import { MergeCard } from './merge-card.tsx';
import { PreviewTables } from './preview-tables.tsx';
import { ReadingCard } from './reading-card.tsx';
import { RemarkLists } from './remark-lists.tsx';
import { usePreview } from './use-preview.ts';

function actionOf({ league }: ImportPreview): 'addPlayers' | 'createLeague' | 'updateLeague' | 'fillIn' {
  if (!league) return 'addPlayers';
  if (league.isDrawn) return 'fillIn';
  return league.existingId === null ? 'createLeague' : 'updateLeague';
}

function Progress({ of, label }: { of: 'files.preview' | 'files.import'; label: string }): ReactNode {
  return <ProgressBar label={label} share={useProgress(of)} />;
}

export function ImportReview({
  file,
  onBack,
  onStored,
}: {
  file: NamedFile;
  onBack(): void;
  onStored(): void;
}): ReactNode {
  const { t } = useTranslation('files');
  const choices = useImportDraft((draft) => draft.choices);
  const { preview, error, isCurrent } = usePreview(file, choices);
  const importing = useWrite('files.import');
  const form = { choices, onChange: changeChoices };
  // The second press of a double click comes before the button is drawn as busy.
  const isStoring = useRef(false);
  const store = async (): Promise<void> => {
    if (isStoring.current) return;
    isStoring.current = true;
    const outcome = await importing.mutateAsync({ file, ...choices, saw: preview?.league?.version }).catch(() => null);
    isStoring.current = outcome !== null;
    // The league may have changed since the preview, so that is made again.
    if (!outcome) return changeChoices({});
    const count = outcome.players.filter(({ isNew }) => isNew).length;
    const action = outcome.league || count > 0 ? actionOf(outcome) : 'updatePlayers';
    const done = outcome.hasChanged ? action : 'nothingNew';
    toast(t(`import.done.${done}`, { name: outcome.league?.name ?? '', count }), { tone: 'success' });
    // The user may have gone elsewhere while a long file was stored.
    if (location.hash.includes('/import'))
      navigate(outcome.competitionId === null ? '/players' : `/competitions/${outcome.competitionId}`);
    onStored();
  };
  const actions = (
    <>
      <Button onPress={onBack}>{t(file.name ? 'import.otherFile' : 'import.editText')}</Button>
      {preview && (
        <Button
          variant="primary"
          icon={Check}
          isDisabled={!isCurrent || Boolean(error) || preview.problems.count > 0}
          isPending={importing.isPending}
          onPress={() => void store()}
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
            <RemarkLists preview={preview} />
            <ReadingCard preview={preview} {...form} />
            <MergeCard offers={preview.offers} {...form} />
            {preview.league && <ConflictCard league={preview.league} {...form} />}
            {preview.table && (
              <ColumnsCard
                table={preview.table}
                content={preview.content}
                isNeeded={
                  preview.players.length === 0 || preview.problems.listed.some(({ code }) => code === 'score-ambiguous')
                }
                {...form}
              />
            )}
            <PreviewTables preview={preview} />
          </Stack>
        </div>
      )}
    </Page>
  );
}
