import { Bot, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../../../core/club/people/player.ts';
import { LEVELS } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { Shirt } from '../../../ui/kit.tsx';
import { ComboBox } from '../../../ui/select.tsx';
import { OpponentPicker } from './opponent-picker.tsx';
import { choiceOf, type SideChoice } from './side-choice.ts';

const GUEST = 0;

interface PickerProps {
  label: string;
  players: readonly Player[];
  value: Player | null;
  onChange(player: Player | null): void;
}

function PlayerPicker({ label, players, value, onChange }: PickerProps): ReactNode {
  const { t } = useTranslation('menus');
  return (
    <ComboBox
      label={label}
      options={[
        { value: GUEST, label: t('setup.guest') },
        ...players.map(({ id, name, kit }) => ({ value: id, label: name, picture: <Shirt kit={kit} /> })),
      ]}
      value={value?.id ?? GUEST}
      onChange={(id) => onChange(players.find((candidate) => candidate.id === id) ?? null)}
    />
  );
}

interface Props {
  choice: SideChoice;
  /** Everyone who has been chosen for the match. */
  taken: readonly (Player | null | undefined)[];
  onChange(choice: SideChoice): void;
}

function useFreePlayers(taken: Props['taken'], own: Player | null): Player[] {
  const { data: everyone = [] } = useRead('players.list', {});
  return everyone.filter(({ id, archived }) => id === own?.id || !(archived || taken.some((one) => one?.id === id)));
}

/** A person or a computer, as a guest or as one of the club's players. */
export function WhoPlays({ choice, taken, onChange }: Props): ReactNode {
  const { t } = useTranslation(['menus', 'common']);
  const { player, partner } = choice;
  return (
    <>
      <Segmented
        label={t('setup.who')}
        options={[
          { value: 'person', label: t('setup.person'), picture: <User aria-hidden /> },
          { value: 'computer', label: t('common:computer'), picture: <Bot aria-hidden /> },
        ]}
        value={choice.computer ? 'computer' : 'person'}
        onChange={(kind) => onChange({ ...choice, player: null, computer: kind === 'computer' ? LEVELS[0] : null })}
      />
      <PlayerPicker
        label={t('setup.clubPlayer')}
        players={useFreePlayers(taken, player)}
        value={player}
        onChange={(next) => onChange(next ? { ...choiceOf(next), partner } : { ...choice, player: null })}
      />
      {choice.computer && !player && (
        <OpponentPicker
          level={choice.computer}
          against={taken.find((other) => other && !other.computer)?.id ?? null}
          onChange={(computer) => onChange({ ...choice, computer })}
        />
      )}
    </>
  );
}

export function WhoPartners({ choice, taken, onChange }: Props): ReactNode {
  const { t } = useTranslation('menus');
  const partner = choice.partner ?? null;
  return (
    <PlayerPicker
      label={t('setup.partner')}
      players={useFreePlayers(taken, partner).filter(({ computer }) => !computer)}
      value={partner}
      onChange={(next) => onChange({ ...choice, partner: next })}
    />
  );
}
