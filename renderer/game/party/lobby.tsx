import { Crown, type LucideIcon, Play, Swords, Target, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PARTY_GAMES, PARTY_SIZE, type PartyGameName } from '../../../core/game/party/game.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { ChoiceCards } from '../../ui/choice.tsx';
import { Card, Page, Row } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { Notice } from '../../ui/notice.tsx';
import { PAUSE_BUTTON } from '../input/bindings.ts';
import { useGamepadButtons } from '../input/use-start-button.ts';
import { SeatCodes } from '../play/controllers/seat-codes.tsx';
import { useHeldSeats, useSeatRights } from '../play/controllers/seat-rights.ts';
import { usePreparedTable } from '../play/setup/use-prepared-table.ts';
import { beginGame } from './begin.ts';
import { ControlsFields, useDeviceAtHand } from './controls-fields.tsx';
import styles from './lobby.module.css';
import { newParty, presentIn, useParty } from './party.ts';
import { PeopleEditor, useNameEntry } from './people-editor.tsx';
import { phonesOf } from './phones.ts';

const ICONS: Readonly<Record<PartyGameName, LucideIcon>> = {
  penalties: Crown,
  targets: Target,
  'winner-stays': Swords,
};

export function Lobby(): ReactNode {
  const { t } = useTranslation('party');
  const party = useParty();
  const { game, choice, people } = party;
  const entry = useNameEntry();
  const device = useDeviceAtHand();
  const [isTooFew, setTooFew] = useState(false);
  const phones = phonesOf(party);
  useHeldSeats(party.key, phones);
  usePreparedTable();
  const startButton = useRef<HTMLButtonElement>(null);
  const hasCodes = useSeatRights(party.key).some(({ link }) => link !== null);
  // The codes stand above the button, and may not fit on the screen with the rest.
  useEffect(() => void (hasCodes && startButton.current?.scrollIntoView({ block: 'center' })), [hasCodes]);

  const unfinished = game && !game.isOver && (game.turns.length > 0 || game.saved) ? game : null;
  const gameName = unfinished && t(`games.${unfinished.name}.name`);
  const start = async (inHand = device): Promise<void> => {
    // A name that has been typed but not yet added plays too.
    if (!entry.add(entry.typed)) return;
    const isEnough = presentIn(useParty.getState()).length >= PARTY_SIZE.fewest;
    setTooFew(!isEnough);
    if (!isEnough) return;
    if (gameName && !(await ask({ title: t('lobby.dropGame', { game: gameName }), yes: t('lobby.start') }))) return;
    beginGame(choice, inHand);
    navigate('/party/game');
  };
  const end = async (): Promise<void> => {
    if (await ask({ title: t('lobby.endAsk'), text: t('lobby.endText'), yes: t('lobby.end'), isDanger: true }))
      useParty.setState({ ...newParty(), key: party.key, lastId: party.lastId });
  };
  const goOn = (inHand = device): void => {
    useParty.setState({ device: inHand });
    navigate('/party/game');
  };
  useGamepadButtons((button, pad) => {
    if (button === PAUSE_BUTTON) void (unfinished ? goOn : start)(party.isDeviceChosen ? device : pad);
  });
  const missing = PARTY_SIZE.fewest - presentIn(party).length;

  return (
    <Page
      title={t('title')}
      subtitle={t('lobby.subtitle', PARTY_SIZE)}
      actions={
        people.length > 0 && (
          <Button variant="quiet" icon={Trash2} onPress={end}>
            {t('lobby.end')}
          </Button>
        )
      }
    >
      {gameName && (
        <Notice
          actions={
            <Button variant="primary" icon={Play} onPress={() => goOn()}>
              {t('lobby.goOn')}
            </Button>
          }
        >
          {t('lobby.unfinished', { game: gameName })}
        </Notice>
      )}
      <Card title={t('people.title')}>
        <PeopleEditor entry={entry} fewest={unfinished ? PARTY_SIZE.left : 0} />
      </Card>
      <ChoiceCards
        hideLabel
        label={t('lobby.game')}
        value={choice}
        options={PARTY_GAMES.map((value) => {
          const Icon = ICONS[value];
          const [label, hint] = [t(`games.${value}.name`), t(`games.${value}.summary`)];
          return { value, label, hint, picture: <Icon aria-hidden /> };
        })}
        onChange={(chosen) => useParty.setState({ choice: chosen })}
      />
      <ControlsFields />
      <SeatCodes matchKey={party.key} seats={phones} />
      <Row gap={4}>
        <Button
          ref={startButton}
          variant={unfinished ? 'secondary' : 'primary'}
          size="large"
          icon={Play}
          onPress={() => start()}
        >
          {t('lobby.start')}
        </Button>
        {missing > 0 && (
          <span role={isTooFew ? 'alert' : undefined} className={styles.missing}>
            {t('lobby.missing', { count: missing })}
          </span>
        )}
      </Row>
    </Page>
  );
}
