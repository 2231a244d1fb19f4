import type { ReplayedMoment } from '../../../core/game/show/moment.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { openReplayDialog } from '../report/replay-dialog.tsx';
import type { Teams } from '../report/teams.ts';

export const openViewer = ({ moments, teams }: { moments: readonly ReplayedMoment[]; teams: Teams }): void =>
  openReplayDialog(
    moments,
    bySide((side) => teams[side].kit),
  );
