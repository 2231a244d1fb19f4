import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { PlayerRecord } from '../../core/club/views.ts';
import { useFormat } from '../locales/format.ts';

const AXIS = { stroke: 'var(--text-soft)', tickLine: false, axisLine: false };
const STEP = 20;

/** Match by match, not by date: a club's matches come in bursts of one evening. */
export default function RatingChart({ history }: { history: PlayerRecord['ratingHistory'] }): ReactNode {
  const { t } = useTranslation('players');
  const format = useFormat();
  const points = history.map(({ rating }, index) => ({ index, rating: Math.round(rating) }));
  const ratings = points.map(({ rating }) => rating);
  const dayOf = (index: unknown): string => format.date(history[Number(index)]?.at ?? 0);
  const firstOfEachDay = points
    .map(({ index }) => index)
    .filter((index) => index === 0 || dayOf(index) !== dayOf(index - 1));
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={points}
      margin={{ top: 8, right: 12 }}
      desc={t('record.chartText', { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0, best: Math.max(...ratings) })}
      aria-label={t('record.chart')}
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
      <YAxis
        {...AXIS}
        width="auto"
        allowDecimals={false}
        domain={[
          (low: number) => Math.floor(low / STEP) * STEP,
          (high: number) => (Math.floor(high / STEP) + 1) * STEP,
        ]}
      />
      <Tooltip
        isAnimationActive={false}
        labelFormatter={dayOf}
        contentStyle={{ background: 'var(--surface)', borderColor: 'var(--line)', borderRadius: 'var(--radius)' }}
      />
      <Line
        dataKey="rating"
        name={t('rating')}
        stroke="var(--accent)"
        strokeWidth={2.5}
        dot={points.length < 3}
        isAnimationActive={false}
      />
    </LineChart>
  );
}
