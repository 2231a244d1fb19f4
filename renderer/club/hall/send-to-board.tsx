import { MonitorUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/button.tsx';
import { showOnBoard } from './board-window.ts';

interface Props {
  competitionId: number;
  /** The match's own route, under `/play/`. */
  route: string;
}

export function SendToBoard({ competitionId, route }: Props): ReactNode {
  const { t } = useTranslation('hall');
  return (
    <IconButton
      icon={MonitorUp}
      size="small"
      label={t('controls.send')}
      onPress={() => showOnBoard(competitionId, route)}
    />
  );
}
