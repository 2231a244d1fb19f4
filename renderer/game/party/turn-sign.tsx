import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartyGame } from '../../../core/game/party/game.ts';
import { KICKS_A_STATION } from '../../../core/game/party/games/targets.ts';
import type { PartyPersonId, PartyTurn, PlayedTurn } from '../../../core/game/party/turn.ts';
import type { AttemptOutcome } from '../../../core/game/practice/exercise.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { kitColours } from '../play/hud/kit-colours.ts';
import { useLive } from '../play/live/live-state.ts';
import styles from './turn-sign.module.css';
import { usePartyWords } from './words.ts';

interface Props {
  game: PartyGame;
  turn: PartyTurn;
  next: readonly (PartyPersonId | null)[];
  /** The side that should have the device, where two share one. */
  holder: Side | null;
  /** The turn and how its kick ended, once it is decided. */
  played: PlayedTurn | undefined;
  outcome: AttemptOutcome | null;
}

/** Over the table: whose turn it is, what to do, and who is next. */
export function TurnSign({ game, turn, next, holder, played, outcome }: Props): ReactNode {
  const { t } = useTranslation(['party', 'learn']);
  const { seats } = useLive();
  const words = usePartyWords(game);
  const isDuel = turn.away !== null;
  const { name, kit } = seats[holder ?? 'home'];
  const points = played && game.name === 'targets' && t('games.targets.earned', { count: played.points.home });
  const kick = game.name === 'targets' && t('sign.kick', { number: turn.step + 1, of: KICKS_A_STATION });
  return (
    <section aria-label={t('title')} data-duel={isDuel} className={styles.sign}>
      {(!isDuel || holder) && <h1 style={kitColours(kit)}>{holder ? t('sign.holder', { name }) : name}</h1>}
      {!isDuel && (
        <p role="status">
          {played && outcome ? (
            <>
              {t(`learn:results.${outcome}`)} <b>{points}</b>
            </>
          ) : (
            <>
              {words.task(turn)} <b>{kick}</b>
            </>
          )}
        </p>
      )}
      <p className={styles.next}>{words.next(next)}</p>
    </section>
  );
}
