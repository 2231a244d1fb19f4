import { Bot, ClipboardPaste, FileUp, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { ExportButton } from '../files/export-button.tsx';
import { AddComputerDialog, AddPlayerForm, PasteNamesDialog } from './add-players.tsx';
import { MergeSuggestion } from './merge.tsx';
import { PlayerList } from './player-list.tsx';

export function PlayersScreen(): ReactNode {
  const { t } = useTranslation('players');
  const players = useRead('players.list', {});
  return (
    <Page
      title={t('title')}
      subtitle={t('count', { count: players.data?.filter(({ archived }) => !archived).length ?? 0 })}
      actions={
        <>
          <Button icon={ClipboardPaste} onPress={() => openDialog(<PasteNamesDialog />)}>
            {t('paste.open')}
          </Button>
          <Button icon={Bot} onPress={() => openDialog(<AddComputerDialog />)}>
            {t('computer.open')}
          </Button>
          {Boolean(players.data?.length) && <ExportButton players />}
        </>
      }
    >
      <AddPlayerForm />
      <Loaded query={players}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <EmptyState icon={Users} title={t('empty.title')} text={t('empty.text')}>
                <ButtonLink href="/import" icon={FileUp}>
                  {t('empty.import')}
                </ButtonLink>
              </EmptyState>
            </Card>
          ) : (
            <>
              <MergeSuggestion players={all} />
              <PlayerList players={all} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
