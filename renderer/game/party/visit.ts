import { dequal } from 'dequal';
import { createStore } from 'zustand';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { isSameVisit, nextTurn, type PartyGame } from '../../../core/game/party/game.ts';
import { withMoments, withTurn } from '../../../core/game/party/results.ts';
import { taskOf } from '../../../core/game/party/task.ts';
import type { PartyTurn } from '../../../core/game/party/turn.ts';
import { type TurnTable, tableFor } from '../../../core/game/party/turn-table.ts';
import type { AttemptOutcome } from '../../../core/game/practice/exercise.ts';
import type { Ring } from '../../../core/game/table/space.ts';
import type { Side } from '../../../core/vocabulary.ts';
import type { Devices } from '../play/live/seating.ts';
import { changeGame, presentIn, useParty } from './party.ts';
import { isPassed, type TurnDevices } from './turn-seats.ts';

/** A turn that has begun, with the game as it stood then. */
interface Begun {
  readonly game: PartyGame;
  readonly turn: PartyTurn;
  readonly devices: TurnDevices;
}

interface VisitState {
  /** Null while the card calls the next people. */
  readonly begun: Begun | null;
  /** Counts the times that the table has been set up again for the same turn. */
  readonly callOffs: number;
  readonly rings: readonly Ring[];
  readonly outcome: AttemptOutcome | null;
  /** Whose kick it is, once the referee has said so. */
  readonly kicker: Side | null;
}

/** The time at the table between two cards. It stores what happens there in the party's game. */
export class PartyVisit {
  readonly store = createStore<VisitState>(() => ({
    begun: null,
    callOffs: 0,
    rings: [],
    outcome: null,
    kicker: null,
  }));

  begin(begun: Begun): void {
    this.store.setState({ begun });
  }

  callOff(): void {
    this.store.setState(({ callOffs }) => ({ begun: null, kicker: null, callOffs: callOffs + 1 }));
  }

  tableFor(game: PartyGame, turn: PartyTurn): TurnTable {
    const number = game.turns.length;
    return tableFor({
      task: taskOf(game, turn),
      starter: turn.starter,
      help: useParty.getState().help,
      resume: dequal(game.saved?.turn, turn) ? game.saved?.snapshot : undefined,
      isPassed: () => {
        const { begun } = this.store.getState();
        return begun !== null && isPassed(begun.turn, begun.devices);
      },
      onRings: (rings) => this.store.setState({ rings }),
      onResult: (points, outcome, match) => {
        this.store.setState({ outcome });
        changeGame((now) => withMoments(withTurn(now, number, { ...turn, points }), number, match.report()));
      },
      onEnd: (match) => {
        changeGame((now) => withMoments(now, number, match.report()));
        this.#end();
      },
    });
  }

  /** Follows the turn's events, and saves a duel at each stoppage. */
  see(events: readonly MatchEvent[], match: Match): void {
    const { begun } = this.store.getState();
    for (const event of events) if (event.type === 'turn') this.store.setState({ kicker: event.turn.side });
    if (!begun || begun.turn.away === null || !events.some(({ type }) => type === 'checkpoint')) return;
    const saved = { turn: begun.turn, snapshot: match.snapshot() };
    changeGame((now) => (now.turns.length === begun.game.turns.length ? { ...now, saved } : now));
  }

  /** The devices that have been chosen in the pause menu stay the party's. */
  changeDevices(chosen: Devices): void {
    const { begun } = this.store.getState();
    if (!begun) return;
    const isShared = isPassed(begun.turn, begun.devices);
    const [home, away] = [chosen.home ?? chosen.away ?? begun.devices.home, isShared ? null : chosen.away];
    this.store.setState({ begun: { ...begun, devices: { home, away } } });
    const [device, second] = [home, away].filter((one) => one !== null && one !== 'phone');
    if (device) useParty.setState({ device, isDeviceChosen: true, ...(second && { second }) });
  }

  #end(): void {
    const [{ begun }, party] = [this.store.getState(), useParty.getState()];
    const { game } = party;
    const turn = game && nextTurn(game, presentIn(party));
    const goesOn = begun && game && isSameVisit(begun.turn, turn);
    this.store.setState({ begun: goesOn ? { ...begun, game, turn } : null, kicker: null });
  }
}
