import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type PartyGame, type PartyPlace, placesOf } from '../../../core/game/party/game.ts';
import type { PartyPersonId } from '../../../core/game/party/turn.ts';
import { PlayerName } from '../../ui/kit.tsx';
import { personIn, presentIn, useParty } from './party.ts';
import styles from './places.module.css';

/** What someone has earned, in the game's own terms. */
export function Earned({ game: { name }, place }: { game: PartyGame; place: PartyPlace }): ReactNode {
  const { t } = useTranslation('party');
  const [crowns = 0, count = 0] = name === 'penalties' ? place.figures : [0, ...place.figures];
  return (
    <span className={styles.earned}>
      {crowns > 0 && (
        <span role="img" aria-label={t('crowns', { count: crowns })} className={styles.crowns}>
          {Array.from({ length: crowns }, (_, crown) => crown).map((crown) => (
            <Crown key={crown} fill="currentColor" />
          ))}
        </span>
      )}
      {t(`games.${name}.earned`, { count })}
    </span>
  );
}

interface Props {
  game: PartyGame;
  atTable?: readonly PartyPersonId[];
  /** These people are shown elsewhere. */
  without?: readonly PartyPersonId[];
}

export function Places({ game, atTable, without }: Props): ReactNode {
  const { t } = useTranslation('party');
  const party = useParty();
  const places = placesOf(game, presentIn(party)).filter(({ id }) => !without?.includes(id));
  return (
    <ol aria-label={t('places')} className={styles.places}>
      {places.map((place) => {
        const { name, kit, isHere } = personIn(party, place.id);
        const away = !isHere ? 'gone' : atTable && place.isKnockedOut ? 'out' : undefined;
        return (
          <li key={place.id} aria-current={atTable?.includes(place.id)} data-away={away}>
            <b>{place.figures.some(Boolean) && place.place}</b>
            {/* In a duel the away side may have to change its kit. */}
            <PlayerName name={name} kit={game.name === 'winner-stays' ? undefined : kit} />
            {away && <small>{t(`card.${away}`)}</small>}
            <Earned game={game} place={place} />
          </li>
        );
      })}
    </ol>
  );
}
