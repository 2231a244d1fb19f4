import type { World } from '@dimforge/rapier3d-compat';
import { useFrame } from '@react-three/fiber';
import { useRapier } from '@react-three/rapier';
import {
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { SceneSettings } from '../../../../core/api/scene-settings.ts';
import type { Controller } from '../../../../core/game/match/driver.ts';
import type { Match } from '../../../../core/game/match/match-types.ts';
import type { Spot } from '../../../../core/game/table/space.ts';
import { bySide, SIDES } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { lookAtGamepads } from '../../input/gamepad-polling.ts';
import { type SceneModel, useSceneModel } from '../../scene/scene-model.ts';
import { TableScene } from '../../scene/table-scene.tsx';
import { type PartyPhones, TablePhones } from '../controllers/table-phones.tsx';
import { Hud } from '../hud/hud.tsx';
import { MARGINS } from '../hud/margins.ts';
import { PauseMenu } from '../hud/pause-menu.tsx';
import { PointerOffer } from '../hud/pointer-offer.tsx';
import styles from './live.module.css';
import { LiveContext, type Seats } from './live-state.ts';
import { type FrameOptions, ScreenMatch } from './screen-match.ts';
import { type Devices, isShared } from './seating.ts';
import { TableSurface } from './table-surface.tsx';

interface Props extends Pick<FrameOptions, 'targets' | 'onEvents' | 'onPauseChange' | 'onOver'> {
  /** Called on mounting and for each new `round`, when `controllers` is read too. */
  start(world: World): Match;
  /** A new value starts a new match on the same table. */
  round?: string | number;
  /** Replaces these of the scene's settings at this table. */
  scenery?: Partial<SceneSettings>;
  controllers?: readonly Controller[];
  seats: Seats;
  /** Lets the players change their devices in the pause menu. */
  onDevices?(devices: Devices): void;
  /** Without a match's key, phones cannot play. */
  matchKey?: string;
  /** A party's phones. Its turns have no opening, replays or highlights. */
  party?: PartyPhones;
  /** The match stands still, and the devices belong to the menus. */
  isWaiting?: boolean;
  /** A resumed match starts paused. */
  resumed?: boolean;
  scoreboard?: boolean;
  /** Returns true to keep a press on the table from the players. With it, the camera shows the whole table. */
  onTablePress?(spot: Spot): boolean;
  onLeave(): void;
  /** The pause menu's buttons for leaving, in place of the plain Leave button. */
  exits?: ReactNode;
  /** Laid over the table, with the HUD's hooks at hand. */
  children?: ReactNode;
}

interface RunnerProps extends Pick<Props, 'start' | 'controllers' | 'resumed' | 'isWaiting'> {
  model: SceneModel;
  options: FrameOptions;
  onLive(live: ScreenMatch | null): void;
}

function Runner(props: RunnerProps): null {
  const { start, controllers = [], resumed, isWaiting = false, model, options, onLive } = props;
  const live = useRef<ScreenMatch>(null);
  const { world } = useRapier();
  const begin = useEffectEvent(() => {
    const begun = new ScreenMatch(start(world), model, controllers);
    if (resumed) begun.pause('resumed');
    begun.wait(isWaiting);
    return begun;
  });
  // A layout effect, so that the match is taken down before <Physics> frees its world.
  useLayoutEffect(() => {
    const begun = begin();
    live.current = begun;
    onLive(begun);
    return () => {
      onLive(null);
      begun.dispose();
    };
  }, [onLive]);
  useLayoutEffect(() => live.current?.wait(isWaiting), [isWaiting]);
  useFrame(() => {
    lookAtGamepads();
    live.current?.frame(performance.now(), options);
  }, -1);
  return null;
}

const NO_CHANGES = (): (() => void) => () => undefined;

/** A playable table that fills the window: scene, controls, HUD and pause menu. */
export function LiveTable(props: Props): ReactNode {
  const { start, controllers, resumed, seats, targets, onEvents, onPauseChange, onOver, onDevices } = props;
  const {
    onTablePress,
    onLeave,
    scoreboard = true,
    exits,
    matchKey,
    round,
    scenery,
    party,
    isWaiting,
    children,
  } = props;
  const { t } = useTranslation('menus');
  const model = useSceneModel();
  const [chosen] = useSettings('scene');
  const scene = { ...chosen, ...scenery };
  const [{ replays }] = useSettings('play');
  const [live, setLive] = useState<ScreenMatch | null>(null);
  const [strayPresses, setStrayPresses] = useState(0);
  // The devices' listeners start again when the seats change, which would drop a held key.
  const seating = JSON.stringify(seats);
  const context = useMemo(() => live && { live, seats: JSON.parse(seating) as Seats }, [live, seating]);
  const people = SIDES.filter((side) => seats[side].device !== null);
  const pairs = SIDES.filter((side) => isShared(seats, side));
  const isPractice = !party && SIDES.some((side) => !seats[side].device && !seats[side].computer);
  const hasCloseUp = useSyncExternalStore(
    live?.store.subscribe ?? NO_CHANGES,
    () => live !== null && !live.store.getState().isCinematic && !live.store.getState().over,
  );
  const leave = <Button onPress={onLeave}>{t('pause.leave')}</Button>;

  return (
    <main data-table data-theme="dark" data-motion={scene.motion} className={styles.table}>
      <TableScene
        model={model}
        kits={bySide((side) => seats[side].kit)}
        settings={onTablePress && scene.camera === 'broadcast' ? { ...scene, camera: 'whole-table' } : scene}
        margins={people.length > 0 ? MARGINS.playing : MARGINS.watching}
        closeUp={hasCloseUp}
        onAvailability={(state) => state === 'lost' && live?.pause('graphics')}
      >
        <Runner
          key={round}
          start={start}
          controllers={controllers}
          resumed={resumed}
          model={model}
          isWaiting={isWaiting}
          options={{
            people,
            pairs,
            isPractice,
            opens: matchKey !== undefined && !resumed && !party,
            showsReplays: replays && !party,
            targets,
            onEvents,
            onPauseChange,
            onOver,
          }}
          onLive={setLive}
        />
      </TableScene>
      {context ? (
        <LiveContext value={context}>
          <TableSurface model={model} onPress={onTablePress} onStrayPress={() => setStrayPresses(strayPresses + 1)} />
          <Hud scoreboard={scoreboard}>
            {strayPresses > 0 && onDevices && <PointerOffer key={strayPresses} onDevices={onDevices} />}
          </Hud>
          {children}
          {matchKey && <TablePhones matchKey={matchKey} party={party} />}
          <PauseMenu onDevices={onDevices} matchKey={matchKey}>
            {exits ?? leave}
          </PauseMenu>
        </LiveContext>
      ) : (
        <div className={styles.wayOut}>{leave}</div>
      )}
    </main>
  );
}
