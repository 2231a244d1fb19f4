import { type ReactNode, useId } from 'react';
import { BALL_RADIUS, type Colour } from '../../../../core/game/table/ball.ts';
import {
  ENDS,
  GOAL,
  GOAL_AREA,
  HALF_LENGTH,
  HALF_WIDTH,
  PENALTY_AREA,
  PITCH,
  penaltySpot,
} from '../../../../core/game/table/dimensions.ts';
import { headingTo, type Spot, stepFrom } from '../../../../core/game/table/space.ts';
import { useSettings } from '../../../api/settings.ts';
import { BALL_PAINTS } from '../../scene/ball-paints.ts';
import styles from './pitch.module.css';

/** The parts of a diagram. They are drawn in the table's centimetres, seen from above; attackers play to the right. */

export const spot = (x: number, z: number): Spot => ({ x, z });

/** For the `points` of an SVG polygon or line. */
export const pointsOf = (spots: readonly Spot[]): string => spots.map(({ x, z }) => `${x},${z}`).join(' ');

/** A diagram is 8 wide and 5 high. */
export interface Window {
  readonly centre: Spot;
  readonly width: number;
}

function Markings(): ReactNode {
  const area = ({ width, depth }: { width: number; depth: number }): ReactNode => (
    <rect x={HALF_LENGTH - depth} y={-width / 2} width={depth} height={width} />
  );
  const corner = PITCH.cornerRadius;
  return (
    <g className={styles.lines}>
      <rect x={-HALF_LENGTH} y={-HALF_WIDTH} width={PITCH.length} height={PITCH.width} />
      <path d={`M0 ${-HALF_WIDTH}V${HALF_WIDTH}`} />
      <circle r={PITCH.circleRadius} />
      {ENDS.map((end) => (
        <g key={end} transform={`scale(${end} 1)`}>
          {area(PENALTY_AREA)}
          {area(GOAL_AREA)}
          <circle cx={penaltySpot(1).x} r={0.25} />
          <rect x={HALF_LENGTH} y={-GOAL.width / 2} width={GOAL.depth} height={GOAL.width} className={styles.net} />
          <path d={`M${HALF_LENGTH - corner} ${HALF_WIDTH}a${corner} ${corner} 0 0 1 ${corner} ${-corner}`} />
          <path d={`M${HALF_LENGTH - corner} ${-HALF_WIDTH}a${corner} ${corner} 0 0 0 ${corner} ${corner}`} />
        </g>
      ))}
    </g>
  );
}

/** Without a `label` it is decoration, and hidden from screen readers. */
export function Pitch({ centre, width, label, children }: Window & { label?: string; children: ReactNode }): ReactNode {
  const height = (width * 5) / 8;
  return (
    <svg
      role={label ? 'img' : 'presentation'}
      aria-label={label}
      aria-hidden={!label}
      viewBox={`${centre.x - width / 2} ${centre.z - height / 2} ${width} ${height}`}
      fontSize={width / 30}
      className={styles.pitch}
    >
      <Markings />
      {children}
    </svg>
  );
}

/** Drawn larger than life, unless `radius` says otherwise. */
export function Ball({ at, colour = 'white', radius = 1.7 * BALL_RADIUS }: BallProps): ReactNode {
  const [{ ballColours }] = useSettings('scene');
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => stepFrom(at, (corner * Math.PI) / 3, radius));
  return (
    <polygon
      points={pointsOf(corners)}
      fill={BALL_PAINTS[ballColours][colour]}
      className={styles.ball}
      data-colour={colour}
    />
  );
}

interface BallProps {
  at: Spot;
  colour?: Colour;
  radius?: number;
}

interface FigureProps {
  at: Spot;
  /** What he looks at. */
  facing: Spot;
  team: 'attack' | 'defence';
  lying?: boolean;
}

export function Figure({ at, facing, team, lying }: FigureProps): ReactNode {
  const across = lying ? 3.9 : 1.8;
  const degrees = (headingTo(at, facing) * 180) / Math.PI;
  return (
    <g transform={`translate(${at.x} ${at.z}) rotate(${degrees})`} className={styles.figure} data-team={team}>
      <rect x={-0.9} y={-across} width={1.8} height={2 * across} rx={0.9} />
      <circle cy={lying ? across - 0.9 : 0} r={0.6} />
    </g>
  );
}

export const Keeper = ({ z = 0, lying }: { z?: number; lying?: boolean }): ReactNode => (
  <Figure at={{ x: HALF_LENGTH - 1, z }} facing={{ x: 0, z }} team="defence" lying={lying} />
);

/** An arrow through each spot in turn. A lofted one is drawn as an arc. */
export function Path({ through, lofted }: { through: readonly [Spot, ...Spot[]]; lofted?: boolean }): ReactNode {
  const arrow = useId();
  const [start, ...rest] = through;
  const points = rest.map(({ x, z }) => `${x} ${z}`).join(' ');
  return (
    <g className={styles.path}>
      <marker id={arrow} viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0 6 3 0 6z" />
      </marker>
      <path d={`M${start.x} ${start.z}${lofted ? 'Q' : 'L'}${points}`} markerEnd={`url(#${arrow})`} />
    </g>
  );
}

export const Limit = ({ round, radius }: { round: Spot; radius: number }): ReactNode => (
  <circle cx={round.x} cy={round.z} r={radius} className={styles.limit} />
);

export const ShadedArea = (): ReactNode => (
  <rect
    x={HALF_LENGTH - PENALTY_AREA.depth}
    y={-PENALTY_AREA.width / 2}
    width={PENALTY_AREA.depth}
    height={PENALTY_AREA.width}
    className={styles.shade}
  />
);

interface LabelProps {
  at: Spot;
  anchor?: 'start' | 'middle' | 'end';
  children: string;
}

export const Label = ({ at, anchor = 'middle', children }: LabelProps): ReactNode => (
  <text x={at.x} y={at.z} textAnchor={anchor} className={styles.label}>
    {children}
  </text>
);
