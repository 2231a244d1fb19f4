import { Bot, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../../core/club/player.ts';
import { useRead } from '../../api/hooks.ts';
import { Segmented } from '../../ui/choice.tsx';
import { Shirt } from '../../ui/kit.tsx';
import { ComboBox } from '../../ui/select.tsx';
import { type Entry, entryOf } from './entries.ts';

const GUEST = 0;

interface Props {
  entry: Entry;
  opponent: Player | null;
  onChange(entry: Entry): void;
}

/** A person or a computer, as a guest or as one of the club's players. */
export function WhoPlays({ entry, opponent, onChange }: Props): ReactNode {
  const { t } = useTranslation(['play', 'common']);
  const { data: everyone = [] } = useRead('players.list', {});
  const players = everyone.filter(({ id, archived }) => !archived && id !== opponent?.id);
  const choose = (id: number): void => {
    const player = players.find((candidate) => candidate.id === id);
    onChange(player ? entryOf(player) : { ...entry, player: null });
  };
  return (
    <>
      <Segmented
        label={t('setup.who')}
        options={[
          { value: 'person', label: t('setup.person'), picture: <User aria-hidden /> },
          { value: 'computer', label: t('common:computer'), picture: <Bot aria-hidden /> },
        ]}
        value={entry.computer ? 'computer' : 'person'}
        onChange={(kind) => onChange({ ...entry, player: null, computer: kind === 'computer' ? 'beginner' : null })}
      />
      <ComboBox
        label={t('setup.clubPlayer')}
        options={[
          { value: GUEST, label: t('setup.guest') },
          ...players.map(({ id, name, kit }) => ({ value: id, label: name, picture: <Shirt kit={kit} /> })),
        ]}
        value={entry.player?.id ?? GUEST}
        onChange={choose}
      />
    </>
  );
}
