import { Crown, Flag, LogOut, Play, Users } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartyGame } from '../../../core/game/party/game.ts';
import { crownedIn } from '../../../core/game/party/games/penalties.ts';
import { type PartyPersonId, type PartyTurn, peopleIn } from '../../../core/game/party/turn.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { useHostEvents } from '../../api/hooks.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { openDialog, useDialogCount } from '../../ui/dialogs.tsx';
import { Row } from '../../ui/layout.tsx';
import { useStartButton } from '../input/use-start-button.ts';
import { SeatCodes } from '../play/controllers/seat-codes.tsx';
import { kitColours } from '../play/hud/kit-colours.ts';
import { TableDialog } from '../play/hud/table-dialog.tsx';
import { useLive } from '../play/live/live-state.ts';
import { changeGame, personIn, useParty } from './party.ts';
import { PeopleDialog } from './people-dialog.tsx';
import { phonesOf } from './phones.ts';
import { Places } from './places.tsx';
import styles from './turn-card.module.css';
import { useSettled } from './use-settled.ts';
import { usePartyWords } from './words.ts';

interface Props {
  game: PartyGame;
  turn: PartyTurn;
  next: readonly (PartyPersonId | null)[];
  onGo(): void;
  onLeave(): void;
}

function LastResult({ game, turn }: Pick<Props, 'game' | 'turn'>): ReactNode {
  const { t, i18n } = useTranslation('party');
  const party = useParty();
  const words = usePartyWords(game);
  const last = game.turns.at(-1);
  if (!last) return null;
  const crowned = game.name === 'penalties' && turn.round > last.round ? crownedIn(game.turns, last.round) : [];
  const names = new Intl.ListFormat(i18n.language).format(crowned.map((id) => personIn(party, id).name));
  return (
    <p className={styles.result}>
      {words.result(last)}{' '}
      {crowned.length > 0 && (
        <b>
          <Crown aria-hidden fill="currentColor" /> {t('results.crowned', { names, count: crowned.length })}
        </b>
      )}
    </p>
  );
}

/** Calls the next people to the table. Only here do people join and leave. */
export function TurnCard({ game, turn, next, onGo, onLeave }: Props): ReactNode {
  const { t } = useTranslation(['party', 'controls']);
  const party = useParty();
  const { seats } = useLive();
  const words = usePartyWords(game);
  const isSettled = useSettled();
  const isCovered = useDialogCount() > 0;
  const go = (): void => void (isSettled && !isCovered && onGo());
  useStartButton(go);
  useHostEvents((event) => {
    if (event.type !== 'touch' || event.key !== party.key || event.seat !== seats[turn.starter].phone) return;
    if (event.touch.kind === 'press' && event.touch.isDown) go();
  });
  const end = async (): Promise<void> => {
    if (await ask({ title: t('card.endAsk'), text: t('card.endText'), yes: t('card.end') }))
      changeGame((now) => ({ ...now, isOver: true }));
  };
  const sides = SIDES.filter((side) => turn[side] !== null);
  const isPassed = sides.some((side) => !seats[side].device);
  const phoneless = phonesOf(party).filter(({ seat }) =>
    sides.some((side) => seats[side].phone === seat && seats[side].device !== 'phone'),
  );

  return (
    <TableDialog wide title={`${t(`games.${game.name}.name`)} · ${words.progress(turn)}`}>
      <div className={styles.card}>
        <div className={styles.call}>
          <LastResult game={game} turn={turn} />
          <h3>
            {sides.map((side) => (
              <Fragment key={side}>
                {side === 'away' && <small> {t('card.versus')} </small>}
                <span style={kitColours(seats[side].kit)}>{seats[side].name}</span>
              </Fragment>
            ))}
          </h3>
          <p>
            {words.task(turn)} {isPassed && t('card.passed')}
          </p>
          <Button autoFocus variant="primary" size="large" icon={Play} isPending={!isSettled} onPress={go}>
            {t('card.go')}
          </Button>
          <p className={styles.next}>{words.next(next)}</p>
        </div>
        {phoneless.length > 0 ? (
          <div className={styles.codes}>
            <p>{t('card.noPhone', { device: t(`controls:devices.${party.device}`) })}</p>
            <SeatCodes matchKey={party.key} seats={phoneless} />
          </div>
        ) : (
          <Places game={game} atTable={peopleIn(turn)} />
        )}
      </div>
      <Row justify="center">
        <Button icon={Users} onPress={() => openDialog(<PeopleDialog />)}>
          {t('card.people')}
        </Button>
        {game.turns.length > 0 && (
          <Button icon={Flag} onPress={end}>
            {t('card.end')}
          </Button>
        )}
        <Button icon={LogOut} onPress={onLeave}>
          {t('pause.later')}
        </Button>
      </Row>
    </TableDialog>
  );
}
