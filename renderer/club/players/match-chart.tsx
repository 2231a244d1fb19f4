import type { ReactNode } from 'react';
import { CartesianGrid, LineChart, Tooltip, XAxis } from 'recharts';
import { useFormat } from '../../locales/format.ts';

export const AXIS = { stroke: 'var(--text-soft)', tickLine: false, axisLine: false };

interface Props {
  label: string;
  description?: string;
  /** One for each match, with its time and whatever the lines read. */
  points: readonly { readonly at: number }[];
  /** The upright axis and the lines. */
  children: ReactNode;
}

/** Match by match, not by date: a club's matches come in bursts of one evening. */
export function MatchChart({ label, description, points, children }: Props): ReactNode {
  const format = useFormat();
  const dayOf = (index: unknown): string => format.date(points[Number(index)]?.at ?? 0);
  const firstOfEachDay = [...points.keys()].filter((index) => index === 0 || dayOf(index) !== dayOf(index - 1));
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={points.map((point, index) => ({ ...point, index }))}
      margin={{ top: 8, right: 12 }}
      desc={description}
      aria-label={label}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        dataKey="index"
        ticks={firstOfEachDay}
        tickFormatter={dayOf}
        interval="preserveStartEnd"
        minTickGap={24}
      />
      <Tooltip
        isAnimationActive={false}
        labelFormatter={dayOf}
        contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 'var(--radius)' }}
      />
      {children}
    </LineChart>
  );
}
