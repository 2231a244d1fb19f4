import { LogOut, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { nextTurn, type PartyGame, whoIsNext } from '../../../core/game/party/game.ts';
import { withMoments, withTurn } from '../../../core/game/party/results.ts';
import { taskOf } from '../../../core/game/party/task.ts';
import { type PartyTurn, peopleIn } from '../../../core/game/party/turn.ts';
import { tableFor } from '../../../core/game/party/turn-table.ts';
import type { AttemptOutcome } from '../../../core/game/practice/exercise.ts';
import type { Ring } from '../../../core/game/table/space.ts';
import { otherSide, type Side } from '../../../core/vocabulary.ts';
import { Button } from '../../ui/button.tsx';
import { Grid } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { useSeatRights } from '../play/controllers/seat-rights.ts';
import { LiveTable } from '../play/live/live-table.tsx';
import type { Devices } from '../play/live/seating.ts';
import { changeGame, presentIn, useParty } from './party.ts';
import { phoneOf, phonesOf } from './phones.ts';
import { Podium } from './podium.tsx';
import { TurnCard } from './turn-card.tsx';
import { devicesFor, seatsFor, type TurnDevices, teamsOf } from './turn-seats.ts';
import { TurnSign } from './turn-sign.tsx';

/** A turn that has begun, with the game as it stood then. */
interface Begun {
  readonly game: PartyGame;
  readonly turn: PartyTurn;
  readonly devices: TurnDevices;
}

const leave = (): void => navigate('/party', { replace: true });

/** One table for a whole game. Between two people's turns it stands still behind the card that calls the next. */
export function GameScreen({ game: latest }: { game: PartyGame }): ReactNode {
  const { t } = useTranslation(['party', 'common']);
  const party = useParty();
  const rights = useSeatRights(party.key);
  const [begun, setBegun] = useState<Begun | null>(null);
  const [callOffs, setCallOffs] = useState(0);
  const [rings, setRings] = useState<readonly Ring[]>([]);
  const [outcome, setOutcome] = useState<AttemptOutcome | null>(null);
  const [kicker, setKicker] = useState<Side | null>(null);
  const isPassed = useRef(false);

  const present = presentIn(party);
  const game = begun?.game ?? latest;
  const turn = begun?.turn ?? nextTurn(game, present);
  if (!turn) return <Podium game={game} />;

  const [number, task] = [game.turns.length, taskOf(game, turn)];
  const hasPhone = (id: number): boolean => rights.some(({ seat, isConnected }) => seat === phoneOf(id) && isConnected);
  const devices = begun?.devices ?? devicesFor(party, turn, hasPhone);
  isPassed.current = turn.away !== null && devices.away === null;
  const keeper = task.station?.keeper;
  const teams = teamsOf(party, turn, keeper ? t(`common:levels.${keeper}`) : t('keeper'));
  const holder = isPassed.current ? (kicker ?? turn.starter) : null;
  const next = whoIsNext(game, turn, present);

  const table = tableFor({
    task,
    starter: turn.starter,
    help: party.help,
    resume: game.saved?.turn === turn ? game.saved.snapshot : undefined,
    isPassed: () => isPassed.current,
    onRings: setRings,
    onResult(points, how) {
      setOutcome(how);
      changeGame(game.seed, (now) => withTurn(now, number, { ...turn, points }));
    },
    onEnd(match) {
      changeGame(game.seed, (now) => withMoments(now, number, match.report()));
      const { game: after, ...people } = useParty.getState();
      const then = after?.seed === game.seed && nextTurn(after, presentIn(people));
      // Whoever has a second kick at a station goes on without being called again.
      const goesOn = then && then.home === turn.home && then.round === turn.round && then.step > 0;
      setBegun((before) => (goesOn && before ? { ...before, game: after, turn: then } : null));
      setKicker(null);
    },
  });
  const onEvents = (events: readonly MatchEvent[], match: Match): void => {
    for (const event of events) if (event.type === 'turn') setKicker(event.turn.side);
    if (task.station || !events.some(({ type }) => type === 'checkpoint')) return;
    const saved = { turn, snapshot: match.snapshot() };
    changeGame(game.seed, (now) => (now.turns.length === number ? { ...now, saved } : now));
  };
  const changeDevices = (chosen: Devices): void => {
    const home = chosen[holder ?? 'home'] ?? devices.home;
    const now = { home, away: holder ? null : chosen.away };
    setBegun(begun && { ...begun, devices: now });
    if (home !== 'phone') useParty.setState({ device: home, isDeviceChosen: true });
    if (now.away && now.away !== 'phone' && home !== 'phone') useParty.setState({ second: now.away });
  };
  const callOff = (): void => {
    setBegun(null);
    setKicker(null);
    setCallOffs(callOffs + 1);
  };
  const called = [turn[turn.starter], turn[otherSide(turn.starter)]].filter((id) => id !== null);

  return (
    <LiveTable
      {...table}
      round={[number, ...peopleIn(turn), callOffs].join()}
      seats={seatsFor(turn, teams, devices, holder, keeper)}
      targets={rings}
      scoreboard={!task.station}
      matchKey={party.hasPhones ? party.key : undefined}
      party={{ phones: phonesOf(party, { called: begun ? [] : called, next }) }}
      isWaiting={!begun}
      onEvents={onEvents}
      onDevices={changeDevices}
      onLeave={leave}
      exits={
        <Grid column={11} gap={3}>
          <Button icon={Undo2} onPress={callOff}>
            {t('pause.toCard')}
          </Button>
          <Button icon={LogOut} onPress={leave}>
            {t('pause.later')}
          </Button>
        </Grid>
      }
    >
      {begun ? (
        <TurnSign game={game} turn={turn} next={next} holder={holder} played={latest.turns[number]} outcome={outcome} />
      ) : (
        <TurnCard
          key={number}
          game={game}
          turn={turn}
          next={next}
          onLeave={leave}
          onGo={() => setBegun({ game, turn, devices })}
        />
      )}
    </LiveTable>
  );
}
