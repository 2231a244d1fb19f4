import type { World } from '@dimforge/rapier3d-compat';
import { useFrame } from '@react-three/fiber';
import { useRapier } from '@react-three/rapier';
import { type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../core/api/play-settings.ts';
import type { Controller } from '../../../core/match/driver.ts';
import type { Match } from '../../../core/match/match-types.ts';
import type { Spot } from '../../../core/table/space.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { type Stage, useStage } from '../../scene/stage.ts';
import { TableScene } from '../../scene/table-scene.tsx';
import { Button } from '../../ui/button.tsx';
import { Hud } from '../hud/hud.tsx';
import { PauseMenu } from '../hud/pause-menu.tsx';
import styles from './live.module.css';
import { type Circumstances, LiveMatch } from './live-match.ts';
import { LiveContext, type Seats } from './live-state.ts';
import { TableSurface } from './table-surface.tsx';

interface Props extends Pick<Circumstances, 'targets' | 'onEvents' | 'onOver'> {
  /** Called once for each mount, as are the controllers taken: change `key` to start again. */
  start(world: World): Match;
  controllers?: readonly Controller[];
  seats: Seats;
  /** Lets the players change their devices in the pause menu. */
  onDevices?(devices: BySide<Device | null>): void;
  /** Waits for the players before it goes on. */
  resumed?: boolean;
  scoreboard?: boolean;
  /** Answers true to keep a press on the table from the players. */
  onTablePress?(spot: Spot): boolean;
  onLeave(): void;
  /** The pause menu's ways out, in place of the plain one. */
  exits?: ReactNode;
  /** Laid over the table, with the HUD's hooks at hand. */
  children?: ReactNode;
}

/** The shares of the height kept for the scoreboard and the players' panels, which may cover the table's rim. */
const MARGINS = { playing: { top: 0.15, bottom: 0.205 }, watching: { top: 0.15, bottom: 0.07 } };

interface RunnerProps extends Pick<Props, 'start' | 'controllers' | 'resumed'> {
  stage: Stage;
  live: LiveMatch | null;
  circumstances: Circumstances;
  onLive(live: LiveMatch | null): void;
}

function Runner({ start, controllers = [], resumed, stage, live, circumstances, onLive }: RunnerProps): null {
  const { world } = useRapier();
  const begin = useEffectEvent(() => {
    const begun = new LiveMatch(start(world), stage, controllers);
    if (resumed) begun.pause('resumed');
    return begun;
  });
  // A layout effect, so that the match is taken down before <Physics> frees its world.
  useLayoutEffect(() => {
    const begun = begin();
    onLive(begun);
    return () => {
      onLive(null);
      begun.dispose();
    };
  }, [onLive]);
  useFrame(() => live?.frame(performance.now(), circumstances), -1);
  return null;
}

/** A playable table that fills the window: scene, controls, HUD and pause menu. */
export function LiveTable(props: Props): ReactNode {
  const { start, controllers, resumed, seats, targets, onEvents, onOver, onDevices } = props;
  const { onTablePress, onLeave, scoreboard = true, exits, children } = props;
  const { t } = useTranslation('play');
  const stage = useStage();
  const [scene] = useSettings('scene');
  const [{ replays }] = useSettings('play');
  const [live, setLive] = useState<LiveMatch | null>(null);
  const context = useMemo(() => live && { live, seats }, [live, seats]);
  const people = SIDES.filter((side) => seats[side].device !== null);
  const leave = <Button onPress={onLeave}>{t('pause.leave')}</Button>;

  return (
    <main data-theme="dark" data-motion={scene.motion} className={styles.table}>
      <TableScene
        stage={stage}
        kits={bySide((side) => seats[side].kit)}
        settings={scene}
        margins={people.length > 0 ? MARGINS.playing : MARGINS.watching}
        onAvailability={(state) => state === 'lost' && live?.pause('graphics')}
      >
        <Runner
          start={start}
          controllers={controllers}
          resumed={resumed}
          stage={stage}
          live={live}
          circumstances={{ people, showsReplays: replays, targets, onEvents, onOver }}
          onLive={setLive}
        />
      </TableScene>
      {context ? (
        <LiveContext value={context}>
          <TableSurface toTable={(x, y) => stage.view.pointerToTable(x, y)} onPress={onTablePress} />
          <Hud scoreboard={scoreboard} />
          {children}
          <PauseMenu onDevices={onDevices}>{exits ?? leave}</PauseMenu>
        </LiveContext>
      ) : (
        <div className={styles.wayOut}>{leave}</div>
      )}
    </main>
  );
}
