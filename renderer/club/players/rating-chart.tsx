import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Line, YAxis } from 'recharts';
import type { PlayerRecord } from '../../../core/club/views.ts';
import { AXIS, MatchChart } from './match-chart.tsx';

const STEP = 20;

export default function RatingChart({ history }: { history: PlayerRecord['ratingHistory'] }): ReactNode {
  const { t } = useTranslation('players');
  const ratings = history.map(({ rating }) => rating);
  const figures = { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0, best: Math.max(...ratings) };
  return (
    <MatchChart label={t('record.chart')} description={t('record.chartText', figures)} points={history}>
      <YAxis
        {...AXIS}
        width="auto"
        allowDecimals={false}
        domain={[
          (low: number) => Math.floor(low / STEP) * STEP,
          (high: number) => (Math.floor(high / STEP) + 1) * STEP,
        ]}
      />
      <Line
        dataKey="rating"
        name={t('rating')}
        stroke="var(--accent)"
        strokeWidth={2.5}
        dot={history.length < 3}
        isAnimationActive={false}
      />
    </MatchChart>
  );
}
