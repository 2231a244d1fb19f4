import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tidyName } from '../../../core/club/player.ts';
import type { EntrantView } from '../../../core/tournament/views/types.ts';
import { call } from '../../api/client.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Soft } from '../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import type { Closable } from '../dialogs.tsx';
import { useChange } from '../results/use-change.tsx';
import { useTexts } from '../texts.ts';

/** Renames a team, or changes who plays at each position. */
export function TeamDialog({ team, onClose }: Closable & { team: EntrantView }): ReactNode {
  const { t } = useTexts();
  const { t: common } = useTranslation();
  const { id } = useCompetition();
  const [name, setName] = useState(team.name);
  const [lineUp, setLineUp] = useState(team.players.map((player) => player?.name ?? ''));
  const change = useChange('entrants.changeTeam');
  const save = useMutation({
    mutationFn: async () => {
      const names = lineUp.map(tidyName);
      const found = await call('players.ensure', { names: names.filter(Boolean) });
      const players = names.map((typed) => (typed === '' ? null : (found.shift()?.id ?? null)));
      if (await change.mutateAsync({ id, entrantId: team.id, name, players })) onClose();
    },
  });
  return (
    <Dialog
      title={t('entrants.changeTeam')}
      onClose={onClose}
      submit={{ label: common('save'), isPending: save.isPending, onSubmit: save.mutate }}
      error={save.error}
    >
      <TextField label={common('name')} value={name} onChange={setName} autoFocus />
      {[...lineUp.entries()].map(([position, player]) => (
        <TextField
          key={position}
          label={t('entrants.position', { number: position + 1 })}
          placeholder={t('entrants.missing')}
          value={player}
          onChange={(typed) => setLineUp(lineUp.with(position, typed))}
        />
      ))}
      <Soft>{t('entrants.changeTeamText')}</Soft>
    </Dialog>
  );
}
