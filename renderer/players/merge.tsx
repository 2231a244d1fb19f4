import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { nearNames } from '../../core/club/near-names.ts';
import type { Player } from '../../core/club/player.ts';
import { useRead, useWrite } from '../api/hooks.ts';
import { useSettings } from '../api/settings.ts';
import { Button } from '../ui/button.tsx';
import { Segmented } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { ComboBox } from '../ui/select.tsx';
import { toast } from '../ui/toast.tsx';

interface Props {
  player: Player;
  suggested?: Player;
  onClose(): void;
  onMerged?(kept: Player): void;
}

const asOption = ({ id, name }: Player): { value: number; label: string } => ({ value: id, label: name });

export function MergeDialog({ player, suggested, onClose, onMerged }: Props): ReactNode {
  const { t } = useTranslation('players');
  const others = useRead('players.list', {}).data?.filter(({ id }) => id !== player.id) ?? [];
  const [other, setOther] = useState(suggested);
  const [keepsOwnName, setKeepsOwnName] = useState(true);
  const merge = useWrite('players.merge');
  const [keep, gone] = keepsOwnName ? [player, other] : [other, player];

  const onSubmit = (): void => {
    if (!keep || !gone) return;
    // Not a mutation callback: this dialog may be gone with its row by then. A refusal shows as `merge.error`.
    merge.mutateAsync({ keepId: keep.id, mergeId: gone.id }).then(
      (kept) => {
        toast(t('merge.done', { name: kept.name }));
        onClose();
        onMerged?.(kept);
      },
      () => undefined,
    );
  };

  return (
    <Dialog
      title={t('merge.title')}
      onClose={onClose}
      error={merge.error}
      submit={{ label: t('merge.submit'), onSubmit, isPending: merge.isPending, isDisabled: !other, isDanger: true }}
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

/** The later of two look-alike names is more often the slip, so the earlier is offered as the one to keep. */
const longestKnownFirst = (one: Player, other: Player): [Player, Player] =>
  one.id < other.id ? [one, other] : [other, one];

/** Asks about one pair of look-alike names at a time, and remembers a no. */
export function MergeSuggestion({ players }: { players: readonly Player[] }): ReactNode {
  const { t } = useTranslation('players');
  const [{ notTheSame }, change] = useSettings('players');
  const [merging, setMerging] = useState<readonly [Player, Player]>();
  const pairs = useMemo(() => {
    const people = new Map(players.filter(({ computer }) => !computer).map((player) => [player.name, player]));
    return nearNames([...people.keys()]).flatMap(({ first, second }) => {
      const [one, other] = [people.get(first), people.get(second)];
      return one && other ? [{ one, other, key: [one.id, other.id].sort().join('+') }] : [];
    });
  }, [players]);
  const pair = pairs.find(({ key }) => !notTheSame.includes(key));
  return (
    <>
      {pair && (
        <Notice
          actions={
            <>
              <Button size="small" onPress={() => setMerging(longestKnownFirst(pair.one, pair.other))}>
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
      )}
      {merging && <MergeDialog player={merging[0]} suggested={merging[1]} onClose={() => setMerging(undefined)} />}
    </>
  );
}
