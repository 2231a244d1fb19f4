import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { nearNames } from '../../../core/club/people/near-names.ts';
import { isSameName, type Player } from '../../../core/club/people/player.ts';
import { useRead } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog, useClose } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ComboBox } from '../../ui/select.tsx';
import { toast } from '../../ui/toast.tsx';
import { useChange } from '../competitions/use-change.tsx';

interface Props {
  player: Player;
  suggested?: Player;
  onMerged?(kept: Player): void;
}

const asOption = ({ id, name }: Player): { value: number; label: string } => ({ value: id, label: name });

export function MergeDialog({ player, suggested, onMerged }: Props): ReactNode {
  const { t } = useTranslation('players');
  const close = useClose();
  const others =
    useRead('players.list', {}).data?.filter(
      ({ id, computer }) => id !== player.id && !computer === !player.computer,
    ) ?? [];
  const [other, setOther] = useState(suggested);
  const [keepsOwnName, setKeepsOwnName] = useState(true);
  const merge = useChange('players.merge');
  const [keep, gone] = keepsOwnName ? [player, other] : [other, player];

  const onSubmit = (): void => {
    if (!keep || !gone) return;
    // Not a mutation callback: this dialog may be gone with its row by then. A refusal shows as `merge.error`.
    merge.mutateAsync({ keepId: keep.id, mergeId: gone.id }).then(
      () => {
        toast(t('merge.done', { name: keep.name }));
        close();
        onMerged?.(keep);
      },
      () => undefined,
    );
  };

  return (
    <Dialog
      title={t('merge.title')}
      write={merge}
      submit={{ label: t('merge.submit'), onSubmit, isDisabled: !other, isDanger: true }}
    >
      <ComboBox
        autoFocus={!suggested}
        label={t('merge.other', { name: player.name })}
        options={others.map(asOption)}
        value={other?.id ?? null}
        onChange={(chosen) => setOther(others.find(({ id }) => id === chosen))}
      />
      {other && (
        <Segmented
          label={t('merge.keep')}
          hint={t('merge.warning')}
          options={[player, other].map(asOption)}
          value={keep?.id ?? null}
          onChange={(id) => setKeepsOwnName(id === player.id)}
        />
      )}
    </Dialog>
  );
}

/** The player who has been known longer is the one to keep, unless the organiser says otherwise. */
function openMerge(one: Player, other: Player): void {
  const [player, suggested] = one.id < other.id ? [one, other] : [other, one];
  openDialog(<MergeDialog player={player} suggested={suggested} />);
}

/** Asks about one pair of look-alike names at a time, and remembers a no. */
export function MergeSuggestion({ players }: { players: readonly Player[] }): ReactNode {
  const { t } = useTranslation('players');
  const [{ notTheSame }, change] = useSettings('players');
  const pairs = useMemo(() => {
    const people = new Map(players.filter(({ computer }) => !computer).map((player) => [player.name, player]));
    return nearNames([...people.keys()]).flatMap(({ first, second }) => {
      const [one, other] = [people.get(first), people.get(second)];
      const areApart = one?.club && other?.club && !isSameName(one.club, other.club);
      return one && other && !areApart && one.ownName !== other.ownName
        ? [{ one, other, key: [one.id, other.id].sort().join('+') }]
        : [];
    });
  }, [players]);
  const pair = pairs.find(({ key }) => !notTheSame.includes(key));
  if (!pair) return null;
  return (
    <Notice
      actions={
        <>
          <Button size="small" onPress={() => openMerge(pair.one, pair.other)}>
            {t('merge.yes')}
          </Button>
          <Button size="small" onPress={() => change({ notTheSame: [...notTheSame, pair.key] })}>
            {t('merge.no')}
          </Button>
        </>
      }
    >
      {t('merge.suggestion', { first: pair.one.name, second: pair.other.name })}
    </Notice>
  );
}
