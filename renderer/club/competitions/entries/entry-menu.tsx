import { ArrowUpDown, ListChecks, Pencil, Trash2, UserPen, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { typedEntryOf } from '../../../../core/club/competitions/changes/command.ts';
import type { EntryPart, EventEntries, EventEntry } from '../../../../core/club/competitions/event/entry-list.ts';
import { canChangePlayers, isForTeams } from '../../../../core/club/competitions/setup.ts';
import { call } from '../../../api/client.ts';
import { useWrite } from '../../../api/hooks.ts';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { toast, toastError } from '../../../ui/toast.tsx';
import { EditPlayerDialog } from '../../players/edit-player.tsx';
import { useCompetition } from '../competition-context.ts';
import { TeamDialog } from '../entrants/team-dialog.tsx';
import { useTexts } from '../texts.ts';
import { useChange, useCommand } from '../use-change.tsx';
import { CompetitionsDialog, MoveDialog } from './entry-dialogs.tsx';

/** The list shows a player as he is at the event, and the dialog needs him as the club has him. */
async function editPlayer(playerId: number): Promise<void> {
  const player = (await call('players.list', {})).find(({ id }) => id === playerId);
  if (player) openDialog(<EditPlayerDialog player={player} />);
}

/** Gives each row's menu. A pair or a team is changed in its own competition. */
export function useEntryMenu(list: EventEntries): (row: EventEntry) => ReactNode {
  const { t } = useTexts();
  const { id, setup, status, event } = useCompetition();
  const [remove, choose, change] = [
    useCommand('entrants.remove'),
    useWrite('entries.choose'),
    useChange('competitions.change'),
  ];
  const enterLate = ({ name, players, playerId, competitionId }: EntryPart): void => {
    const ids = players.map((player) => player?.id ?? null);
    const entrants = [playerId ?? typedEntryOf(setup.playedBy.kind, name, ids)];
    // A late entry names its people, so it cannot mean someone else by the time it arrives.
    change.mutate(
      { id: competitionId, saw: null, command: { kind: 'entrants.add', entrants } },
      { onError: toastError, onSuccess: () => toast(t('entrants.added', { count: 1 })) },
    );
  };
  const takeOff = ({ name, playerId, parts }: EventEntry): void => {
    const outcome = { onError: toastError, onSuccess: () => toast(t('entries.removed', { name })) };
    const leave = parts.map(({ competitionId }) => competitionId);
    if (playerId) choose.mutate({ id, playerId, join: [], leave }, outcome);
    else remove.mutate({ entrantId: parts[0].id }, outcome);
  };
  const lateEntries = ({ parts, playerId }: EventEntry) =>
    list.competitions.flatMap(({ id: other, name, awaitsDraw, takesEntries }) => {
      const part = parts.find(({ competitionId, drawn }) => competitionId === other && !drawn);
      if (!part || awaitsDraw || (other !== id && !(playerId && takesEntries))) return [];
      const label = event ? t('entries.enterLateIn', { name }) : t('entries.enterLate');
      return { label, icon: UserPlus, onAction: () => enterLate(part) };
    });
  const ownCount = list.rows.filter(({ parts }) => parts[0].competitionId === id).length;

  return (row) => {
    const { playerId, parts, players } = row;
    const own = parts.find(({ competitionId, drawn }) => competitionId === id && !drawn);
    const person = playerId !== null && !players[0]?.erased && playerId;
    const items = [
      ...lateEntries(row),
      event &&
        person && {
          label: t('entries.chooseCompetitions'),
          icon: ListChecks,
          onAction: () => openDialog(<CompetitionsDialog row={row} list={list} />),
        },
      own &&
        status === 'entries' && {
          label: t('entries.move'),
          icon: ArrowUpDown,
          onAction: () => openDialog(<MoveDialog entry={own} last={ownCount} />),
        },
      own &&
        canChangePlayers(setup) && {
          label: t(isForTeams(setup) ? 'entrants.changeTeam' : 'entrants.changePartner'),
          icon: Pencil,
          onAction: () => openDialog(<TeamDialog team={own} />),
        },
      person && {
        label: t('entries.editPlayer'),
        icon: UserPen,
        onAction: () => void editPlayer(person).catch(toastError),
      },
      (own || playerId) &&
        parts.every(({ drawn }) => !drawn) && {
          label: t('entries.remove'),
          icon: Trash2,
          onAction: () => takeOff(row),
        },
    ].flatMap((item) => item || []);
    return items.length > 0 && <Menu label={t('entrants.more', { name: row.name })} items={items} />;
  };
}
