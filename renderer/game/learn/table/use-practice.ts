import type { World } from '@dimforge/rapier3d-compat';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../../core/api/play-settings.ts';
import { type Course, NO_PROGRESS, scoreOf } from '../../../../core/game/practice/course.ts';
import { RESULTS } from '../../../../core/game/practice/exercise.ts';
import { type PracticeStatus, PracticeTable } from '../../../../core/game/practice/practice-table.ts';
import type { RuleSetId } from '../../../../core/game/rules/rule-sets.ts';
import type { Help } from '../../../../core/game/rules/settings.ts';
import type { Ring } from '../../../../core/game/table/space.ts';
import type { BySide } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { useDialogCount } from '../../../ui/dialogs.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { useArrival } from '../../input/menus/arrival.ts';
import { gamepadsInUse } from '../../input/menus/use-gamepad-menus.ts';
import type { Seats } from '../../play/live/live-state.ts';
import { devicesAt, remember } from '../../play/setup/seat-controls.ts';
import type { OwnKick } from '../../puzzles/pass-on.tsx';
import type { Teams } from '../../report/teams.ts';
import { useLearner } from '../learner.tsx';

export interface Practice {
  readonly standing: PracticeStatus;
  /** The stations at which an attempt has succeeded. */
  readonly passed: ReadonlySet<number>;
  readonly device: Device;
  /** The learner's last kick at this table. */
  readonly lastKick: OwnKick | null;
  /** For a `LiveTable`. */
  readonly table: {
    start(world: World): PracticeTable;
    readonly round?: string;
    readonly seats: Seats;
    readonly isWaiting: boolean;
    readonly targets: readonly Ring[];
    readonly scoreboard: false;
    onDevices(devices: BySide<Device | null>): void;
    onLeave(): void;
  };
  begin(course: Course): void;
  skip(): void;
}

export interface Round {
  /** A new value starts the course on a fresh table. */
  readonly round: string;
  /** Decides the kicks' luck. */
  readonly seed?: number;
  /** A stand-in plays, so no kick is the learner's own. */
  readonly isWatching?: boolean;
}

export interface PracticeOccasion extends Partial<Round> {
  readonly ruleSet?: RuleSetId;
  /** The sides of the match that is practised, with the learner at home. */
  readonly teams?: Teams;
  /** Where to go on leaving the table. */
  readonly back?: string;
  /** Each is told the attempt's number, from 0. */
  onStrike?(attempt: number): void;
  onResult?(attempt: number, isPassed: boolean): void;
}

const FRESH: PracticeStatus = { ...NO_PROGRESS, latest: null, ring: null, over: false };

export const leave = (): void => navigate('/learn');

/** One learner at the table, with the gamepad that led here or his chosen device, or else the one that he came by. */
export function usePractice(course: Course, help: Help, occasion: PracticeOccasion = {}): Practice {
  const { ruleSet = 'amateur', teams, back = '/learn', round, seed, isWatching, onStrike, onResult } = occasion;
  const { t } = useTranslation('learn');
  const [play, changePlay] = useSettings('play');
  const [told, setTold] = useState({ round, status: FRESH });
  const standing = told.round === round ? told.status : FRESH;
  const [lastKick, setLastKick] = useState<OwnKick | null>(null);
  const [passed] = useState(new Set<number>());
  const table = useRef<PracticeTable>(null);

  function start(world: World): PracticeTable {
    let counted = 0;
    const onChange = (status: PracticeStatus): void => {
      const [{ results, station }, kick] = [status, table.current?.lastKick()];
      const fresh = results[counted];
      if (fresh) onResult?.(counted, RESULTS[fresh]);
      counted = results.length;
      if (scoreOf(results) > 0) passed.add(station);
      if (kick && !isWatching) setLastKick({ kick, ruleSet });
      setTold({ round, status });
    };
    // The new table tells its status while it is made, when the old one must not be asked for a kick.
    table.current = null;
    table.current = new PracticeTable({
      world,
      course,
      help,
      ruleSet,
      seed: seed ?? Date.now() % 2 ** 31,
      onChange,
      onStrike,
    });
    return table.current;
  }

  const seated = useLearner();
  const [gamepad, setGamepad] = useState([...gamepadsInUse][0]);
  const sitters = [{ seat: 'home', playerId: (teams ? teams.home.id : seated?.id) ?? null }] as const;
  const [arrival] = useState(useArrival.getState);
  const usual = devicesAt(play, sitters, arrival).home;
  const atHand = arrival === 'keys' ? 'keys-left' : 'pointer';
  const device = gamepad ?? (usual === 'phone' ? atHand : usual);
  const name = isWatching ? t('table.partner') : (seated?.name ?? t('table.learner'));
  const seats: Seats = {
    home: { name, kit: 'red', ...teams?.home, computer: null, device },
    away: { name: t('table.partner'), kit: 'yellow', ...teams?.away, computer: null, device: null },
  };
  const hasDialog = useDialogCount() > 0;

  return {
    standing,
    passed,
    device,
    lastKick,
    table: {
      start,
      round,
      seats,
      isWaiting: standing.over || hasDialog,
      targets: standing.ring ? [standing.ring] : [],
      scoreboard: false,
      onDevices({ home }) {
        if (!home) return;
        setGamepad(undefined);
        changePlay(remember(play, sitters, { home: { device: home } }));
      },
      onLeave: () => navigate(back),
    },
    begin: (next) => table.current?.begin(next),
    skip: () => table.current?.skip(),
  };
}
