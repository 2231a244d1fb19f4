import type { World } from '@dimforge/rapier3d-compat';
import { useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../../core/api/play-settings.ts';
import { type Course, NO_PROGRESS, scoreOf } from '../../../../core/game/practice/course.ts';
import { type PracticeStatus, PracticeTable } from '../../../../core/game/practice/practice-table.ts';
import type { RuleSetId } from '../../../../core/game/rules/rule-sets.ts';
import type { Help } from '../../../../core/game/rules/settings.ts';
import type { Ring } from '../../../../core/game/table/space.ts';
import type { BySide } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { navigate } from '../../../ui/navigation.ts';
import { useArrival } from '../../input/menus/arrival.ts';
import { gamepadsInUse } from '../../input/menus/use-gamepad-menus.ts';
import type { Seats } from '../../play/live/live-state.ts';
import { devicesAt, remember } from '../../play/setup/seat-controls.ts';
import type { Teams } from '../../report/teams.ts';

export interface Practice {
  readonly standing: PracticeStatus;
  /** The stations at which an attempt has succeeded. */
  readonly passed: ReadonlySet<number>;
  readonly device: Device;
  /** For a `LiveTable`. */
  readonly table: {
    start(world: World): PracticeTable;
    readonly seats: Seats;
    readonly targets: readonly Ring[];
    readonly scoreboard: false;
    onDevices(devices: BySide<Device | null>): void;
    onLeave(): void;
  };
  begin(course: Course): void;
  skip(): void;
}

export interface PracticeOccasion {
  readonly ruleSet?: RuleSetId;
  /** The sides of the match that is practised, with the learner at home. */
  readonly teams?: Teams;
  /** Where to go on leaving the table. */
  readonly back?: string;
}

export const leave = (): void => navigate('/learn');

/** One learner at the table, with the gamepad that led here or his chosen device, or else the one that he came by. */
export function usePractice(course: Course, help: Help, occasion: PracticeOccasion = {}): Practice {
  const { ruleSet, teams, back = '/learn' } = occasion;
  const { t } = useTranslation('learn');
  const [play, changePlay] = useSettings('play');
  const [standing, setStanding] = useState<PracticeStatus>({ ...NO_PROGRESS, latest: null, ring: null, over: false });
  const [passed] = useState(new Set<number>());
  const onChange = (now: PracticeStatus): void => {
    if (scoreOf(now.results) > 0) passed.add(now.station);
    setStanding(now);
  };
  const table = useRef<PracticeTable>(null);
  const [gamepad, setGamepad] = useState([...gamepadsInUse][0]);
  const sitters = [{ seat: 'home', playerId: teams?.home.id ?? null }] as const;
  const [arrival] = useState(useArrival.getState);
  const usual = devicesAt(play, sitters, arrival).home;
  const atHand = arrival === 'keys' ? 'keys-left' : 'pointer';
  const device = gamepad ?? (usual === 'phone' ? atHand : usual);
  const [learner, partner] = [t('table.learner'), t('table.partner')];
  // The HUD restarts its listeners whenever the seats change, which would drop a held key at every attempt.
  const players = useMemo<Seats>(
    () => ({
      home: { name: learner, kit: 'red', ...teams?.home, computer: null, device },
      away: { name: partner, kit: 'yellow', ...teams?.away, computer: null, device: null },
    }),
    [learner, partner, device, teams],
  );

  return {
    standing,
    passed,
    device,
    table: {
      start(world) {
        table.current = new PracticeTable({ world, course, help, ruleSet, seed: Date.now() % 2 ** 31, onChange });
        return table.current;
      },
      seats: players,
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
