import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExportSubject } from '../../../core/api/files.ts';
import type { SheetName } from '../../../core/files/exporting.ts';
import { Button } from '../../ui/button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { ExportDialog } from './export-dialog.tsx';

type Props = ({ competitionId: number } | { seasonId: number } | { players: true }) & {
  /** The sheet that the dialog opens on, if the subject has it. */
  sheet?: SheetName;
  label?: string;
  size?: 'small' | 'medium';
};

function subjectOf(props: Props): ExportSubject {
  if ('competitionId' in props) return { kind: 'competition', id: props.competitionId };
  return 'seasonId' in props ? { kind: 'season', id: props.seasonId } : { kind: 'players' };
}

export function ExportButton(props: Props): ReactNode {
  const { t } = useTranslation('files');
  return (
    <Button
      icon={Download}
      size={props.size}
      onPress={() => openDialog(<ExportDialog subject={subjectOf(props)} first={props.sheet} />)}
    >
      {props.label ?? t('export.title')}
    </Button>
  );
}
