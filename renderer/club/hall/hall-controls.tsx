import { Megaphone, Presentation, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Badge } from '../../ui/notice.tsx';
import { AnnounceDialog } from './announce-dialog.tsx';
import { showOnBoard } from './board-window.ts';
import { PhonesDialog } from './phones-dialog.tsx';
import { useMain, useMainId } from './use-main.ts';

/** The organiser's buttons: the board for the projector, the page for phones, and what both are told. */
export function HallControls({ competitionId }: { competitionId: number }): ReactNode {
  const { t } = useTranslation('hall');
  const status = useRead('hall.phones', {}).data;
  const [id, main] = [useMainId(competitionId), useMain(competitionId)];
  const isUp = main?.setup.announcement !== undefined;
  return (
    <>
      <Button icon={Presentation} onPress={() => showOnBoard(id)}>
        {t('controls.board')}
      </Button>
      <Button icon={Smartphone} onPress={() => openDialog(<PhonesDialog competitionId={id} />)}>
        {t('controls.phones')}
        {status?.serving?.competitionId === id && <Badge tone="success">{t('controls.on')}</Badge>}
      </Button>
      {(isUp || !main?.imported) && (
        <IconButton
          variant={isUp ? 'primary' : 'secondary'}
          icon={Megaphone}
          label={t(isUp ? 'announce.isUp' : 'announce.title')}
          onPress={() => openDialog(<AnnounceDialog competitionId={id} />)}
        />
      )}
    </>
  );
}
