import { afterAll, beforeAll } from 'vitest';
import { bySide } from '../../../vocabulary.ts';
import { BALL_FACES, lyingPose } from '../ball.ts';
import { STEPS_PER_SECOND } from '../dimensions.ts';
import { KEEPER_AT_HOME, type KeeperStance } from '../keeping.ts';
import type { Spot } from '../space.ts';
import { LIFTED, type Placement, type Stance, type Wall } from '../stance.ts';
import { Table } from '../table.ts';
import type { TableEvent, TableLayout } from '../table-types.ts';
import { type Enough, type Trial, TrialTable } from '../trial.ts';
import { createWorld, loadPhysics } from '../world.ts';

export const WHITE_FACES = BALL_FACES.filter((face) => face.colour === 'white');

export const DEGREE = Math.PI / 180;

/** Home stands at a white ball and attacks the +x end. */
export interface Position extends Partial<Stance> {
  readonly at?: Spot;
  /** Into WHITE_FACES: three squares, then four triangles. */
  readonly face?: number;
  readonly turned?: number;
  readonly held?: boolean;
  readonly wall?: Placement;
  readonly keeper?: Partial<KeeperStance>;
}

export function layoutOf({
  at = { x: -30, z: 0 },
  face = 0,
  turned = 0,
  wall = LIFTED,
  keeper,
  ...stance
}: Position): TableLayout {
  return {
    ball: lyingPose(at, WHITE_FACES[face]!, turned),
    homeEnd: -1,
    kickers: {
      home: { kind: 'at-ball', ball: at, aim: 0, gap: 0, offset: 0, foot: 'all-round', held: false, ...stance },
      away: wall,
    },
    keepers: { ...bySide(() => KEEPER_AT_HOME), away: { ...KEEPER_AT_HOME, ...keeper } },
  };
}

export const wallAt = (at: Spot, more: Partial<Wall> = {}): Wall => ({
  kind: 'wall',
  at,
  facing: Math.PI,
  lying: false,
  held: false,
  ...more,
});

/** Gives a test file a trial table to kick on. */
export function useKicks(): (scene: Position, power: number, enough?: Enough, seed?: number) => Trial {
  let trials: TrialTable;
  beforeAll(async () => {
    await loadPhysics();
    trials = new TrialTable();
  });
  afterAll(() => trials.dispose());
  return (scene, power, enough, seed) => trials.kick(layoutOf(scene), 'home', power, enough, seed);
}

export function tableWith(scene: Position = {}): Table {
  const table = new Table(createWorld());
  table.arrange(layoutOf(scene));
  return table;
}

export function run(table: Table, seconds: number): TableEvent[] {
  return Array.from({ length: Math.round(seconds * STEPS_PER_SECOND) }, () => table.step()).flat();
}

export function runToRest(table: Table): { events: TableEvent[]; seconds: number } {
  const events: TableEvent[] = [];
  let steps = 0;
  for (; events.every((event) => event.type !== 'rest'); steps++) {
    if (steps > 10 * STEPS_PER_SECOND) throw new Error('The ball never came to rest.');
    events.push(...table.step());
  }
  return { events, seconds: steps / STEPS_PER_SECOND };
}

export const only = <Type extends TableEvent['type']>(events: readonly TableEvent[], type: Type) =>
  events.filter((event): event is Extract<TableEvent, { type: Type }> => event.type === type);

export const partsMet = (events: readonly TableEvent[]) =>
  only(events, 'contact')
    .map(({ part }) => part)
    .filter((part) => part !== 'felt');

export const scored = ({ events }: Trial): boolean =>
  only(events, 'crossed').some(({ line, end }) => line === 'goal' && end === 1);

export const untilStruck: Enough = (ball) => !ball.resting;
