import { ListRestart, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { PARTY_SIZE, type PartyGame, placesOf } from '../../../core/game/party/game.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { useStartButton } from '../input/use-start-button.ts';
import { useHeldSeats } from '../play/controllers/seat-rights.ts';
import { kitColours } from '../play/hud/kit-colours.ts';
import { beginGame } from './begin.ts';
import { BestMoment } from './best-moment.tsx';
import { changeGame, personIn, presentIn, useParty } from './party.ts';
import { phonesOf } from './phones.ts';
import { Earned, Places } from './places.tsx';
import styles from './podium.module.css';
import { useSettled } from './use-settled.ts';

/** From left to right. */
const STEPS = [2, 1, 3];
/** A kick key that is still being pressed must not take the podium away. */
const STANDS_MS = 1200;
/** The heading has room for this many names. */
const MOST_NAMED = 3;

export function Podium({ game }: { game: PartyGame }): ReactNode {
  const { t, i18n } = useTranslation('party');
  const party = useParty();
  useHeldSeats(party.key, phonesOf(party));
  useEffect(() => changeGame((now) => ({ ...now, isOver: true })), []);
  const present = presentIn(party);
  const earners = placesOf(game, present).filter(({ figures }) => figures.some(Boolean));
  const at = (step: number): typeof earners => earners.filter(({ place }) => place === step);
  const winners = at(1).map(({ id }) => personIn(party, id).name);
  const [count, names] = [winners.length, new Intl.ListFormat(i18n.language).format(winners)];
  const isEnough = present.length >= PARTY_SIZE.fewest;
  const isSettled = useSettled(STANDS_MS);
  const again = (): void => void (isEnough && isSettled && beginGame(game.name, party.device));
  useStartButton(again);

  return (
    <main data-theme="dark" className={styles.screen}>
      <header>
        <p>{t(`games.${game.name}.name`)}</p>
        <h1>
          {count === 0
            ? t('podium.nobody')
            : count > MOST_NAMED
              ? t('podium.shared', { number: count })
              : t('podium.wins', { names, count })}
        </h1>
      </header>
      <div className={styles.halves}>
        <div className={styles.standings}>
          <ol aria-label={t('podium.title')} className={styles.steps}>
            {STEPS.toSorted().map((step) => {
              const [first] = at(step);
              return (
                <li key={step} data-step={step} style={{ order: STEPS.indexOf(step) }}>
                  {at(step).map(({ id }) => (
                    <strong key={id} style={kitColours(personIn(party, id).kit)}>
                      {personIn(party, id).name}
                    </strong>
                  ))}
                  <div>
                    <b>{step}</b>
                    {first && <Earned game={game} place={first} />}
                  </div>
                </li>
              );
            })}
          </ol>
          <Places game={game} without={STEPS.flatMap(at).map(({ id }) => id)} />
        </div>
        {game.best && <BestMoment best={game.best} />}
      </div>
      <Row justify="center">
        <Button
          variant="primary"
          size="large"
          icon={ListRestart}
          isPending={!isSettled}
          onPress={() => navigate('/party', { replace: true })}
        >
          {t('podium.other')}
        </Button>
        <Button size="large" icon={RotateCcw} isDisabled={!isEnough} isPending={!isSettled} onPress={again}>
          {t('podium.again')}
        </Button>
      </Row>
    </main>
  );
}
