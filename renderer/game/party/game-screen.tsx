import { LogOut, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { nextTurn, type PartyGame, whoIsNext } from '../../../core/game/party/game.ts';
import { taskOf } from '../../../core/game/party/task.ts';
import { peopleIn } from '../../../core/game/party/turn.ts';
import { otherSide } from '../../../core/vocabulary.ts';
import { Button } from '../../ui/button.tsx';
import { Grid } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { useSeatRights } from '../play/controllers/seat-rights.ts';
import { useHud } from '../play/live/live-state.ts';
import { LiveTable } from '../play/live/live-table.tsx';
import { presentIn, useParty } from './party.ts';
import { phoneOf, phonesOf } from './phones.ts';
import { Podium } from './podium.tsx';
import { TurnCard } from './turn-card.tsx';
import { devicesFor, isPassed, seatsFor, teamsOf } from './turn-seats.ts';
import { TurnSign } from './turn-sign.tsx';
import { PartyVisit } from './visit.ts';

const leave = (): void => navigate('/party', { replace: true });

/** A ball that has been struck has to be played out, or the kick could be taken again. */
function Exits({ onCallOff }: { onCallOff(): void }): ReactNode {
  const { t } = useTranslation('party');
  const isRolling = useHud(({ view }) => view.phase === 'rolling');
  return (
    <Grid column={11} gap={3}>
      <Button icon={Undo2} isDisabled={isRolling} onPress={onCallOff}>
        {t('pause.toCard')}
      </Button>
      <Button icon={LogOut} isDisabled={isRolling} onPress={leave}>
        {t('pause.later')}
      </Button>
    </Grid>
  );
}

/** One table for a whole game. Between two people's turns it stands still behind the card that calls the next. */
export function GameScreen({ game: latest }: { game: PartyGame }): ReactNode {
  const { t } = useTranslation(['party', 'common']);
  const party = useParty();
  const rights = useSeatRights(party.key);
  const [visit] = useState(() => new PartyVisit());
  const { begun, callOffs, rings, outcome, kicker } = useStore(visit.store);
  const present = presentIn(party);
  const game = begun?.game ?? latest;
  const turn = begun?.turn ?? nextTurn(game, present);
  if (!turn) return <Podium game={game} />;

  const hasPhone = (id: number): boolean => rights.some(({ seat, isConnected }) => seat === phoneOf(id) && isConnected);
  const devices = begun?.devices ?? devicesFor(party, turn, hasPhone);
  const holder = isPassed(turn, devices) ? (kicker ?? turn.starter) : null;
  const keeper = taskOf(game, turn).station?.keeper;
  const teams = teamsOf(party, turn, keeper ? t(`common:levels.${keeper}`) : t('keeper'));
  const number = game.turns.length;
  const played = latest.turns[number];
  const next = whoIsNext(game, turn, present, played?.points);
  const called = begun ? [] : [turn[turn.starter], turn[otherSide(turn.starter)]].filter((id) => id !== null);

  return (
    <LiveTable
      {...visit.tableFor(game, turn)}
      round={[number, ...peopleIn(turn), callOffs].join()}
      seats={seatsFor(turn, teams, devices, holder, keeper)}
      targets={rings}
      scoreboard={turn.away !== null}
      matchKey={party.hasPhones ? party.key : undefined}
      party={{ phones: phonesOf(party, { called, next }), isDecided: played !== undefined }}
      isWaiting={!begun}
      onEvents={(events, match) => visit.see(events, match)}
      onDevices={(chosen) => visit.changeDevices(chosen)}
      onLeave={leave}
      exits={<Exits onCallOff={() => visit.callOff()} />}
    >
      {begun ? (
        <TurnSign game={game} turn={turn} next={next} holder={holder} played={played} outcome={outcome} />
      ) : (
        <TurnCard
          key={number}
          game={game}
          turn={turn}
          next={next}
          onLeave={leave}
          onGo={() => visit.begin({ game, turn, devices })}
        />
      )}
    </LiveTable>
  );
}
