import { Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CoachMoment } from '../../../core/game/coach/review.ts';
import type { LoggedKick } from '../../../core/game/match/kick-log.ts';
import { isShot } from '../../../core/game/match/kick-outcome.ts';
import type { Stroke } from '../../../core/game/opponent/plan-types.ts';
import { BALL_RADIUS } from '../../../core/game/table/ball.ts';
import { HALF_LENGTH } from '../../../core/game/table/dimensions.ts';
import { type Spot, stepFrom, wrapAngle } from '../../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET, type Wall } from '../../../core/game/table/stance.ts';
import { useFormat } from '../../locales/format.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Soft } from '../../ui/layout.tsx';
import { shareAt } from '../input/power.ts';
import { Ball, Figure, Pitch, pointsOf, spot, type Window } from '../learn/rules/pitch.tsx';
import styles from './coach.module.css';
import { type ReviewedMatch, tryAgain } from './coach-store.ts';
import { useKickTitle, whenAndWhere } from './kick-words.ts';

interface Props {
  moment: CoachMoment;
  kick: LoggedKick;
}

/** The smallest window that holds these spots, with a margin. */
function windowRound(spots: readonly Spot[]): Window {
  const span = (axis: keyof Spot): [middle: number, size: number] => {
    const values = spots.map((one) => one[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low + 14];
  };
  const [[x, along], [z, across]] = [span('x'), span('z')];
  return { centre: spot(x, z), width: Math.max(40, along, (across * 8) / 5) };
}

const WallFigure = ({ wall: { at, facing, lying } }: { wall: Wall }): ReactNode => (
  <Figure at={at} facing={stepFrom(at, facing, 1)} team="defence" lying={lying} />
);

function Picture({ moment, kick: { ball, wall, keeper, path } }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const better = moment.kind === 'stroke' ? moment.path : [];
  const walls = [wall, moment.kind === 'wall' && moment.better].flatMap((one) => (one ? [one.at] : []));
  const end = path.at(-1);
  const keeperAt = spot(HALF_LENGTH - 1 - keeper.forward, keeper.slide);
  return (
    <Pitch {...windowRound([...path, ...better, ...walls])} label={t('moments.picture')}>
      {wall && <WallFigure wall={wall} />}
      <Figure at={keeperAt} facing={spot(0, keeper.slide)} team="defence" lying={Math.abs(keeper.dive) > 0.5} />
      <polyline points={pointsOf(path)} className={styles.played} />
      {end && <circle cx={end.x} cy={end.z} r={BALL_RADIUS} className={styles.end} />}
      <polyline points={pointsOf(better)} className={styles.better} />
      {moment.kind === 'wall' && (
        <g className={styles.betterWall}>
          <WallFigure wall={moment.better} />
        </g>
      )}
      <Ball at={ball.position} />
    </Pitch>
  );
}

type ComparedRow = readonly [name: string, played: string, better: string, differs?: boolean];

function useRows({ moment, kick }: Props): ComparedRow[] {
  const { t } = useTranslation(['coach', 'play']);
  const { percent } = useFormat();
  if (moment.kind === 'wall') {
    const posture = (wall: Wall | null): string =>
      t(`moments.walls.${wall ? (wall.lying ? 'lying' : 'standing') : 'none'}`);
    const [played, better] = [posture(kick.wall), posture(moment.better)];
    return [[t('moments.wall'), played, played === better ? t('moments.walls.moved', { posture: better }) : better]];
  }
  const both = (name: string, word: (stroke: Stroke) => string): ComparedRow => [
    name,
    word(kick.stroke),
    word(moment.better),
  ];
  const degrees = Math.round((wrapAngle(moment.better.aim - kick.stroke.aim) * 180) / Math.PI);
  const turn = degrees
    ? t(degrees < 0 ? 'moments.left' : 'moments.right', { degrees: Math.abs(degrees) })
    : t('moments.asPlayed');
  const intent = (shoots: boolean): string => t(shoots ? 'play:gauges.shoot' : 'play:gauges.place');
  return [
    [t('moments.intent'), intent(isShot(kick)), intent(moment.isShot)],
    [t('moments.aim'), '', turn, degrees !== 0],
    both(t('play:gauges.foot'), ({ foot }) => t(`play:feet.${foot}`)),
    both(t('play:gauges.loft'), ({ gap }) => percent(gap / MAX_GAP)),
    both(t('play:gauges.curl'), ({ offset }) =>
      t(`moments.spins.${Math.abs(offset) < MAX_OFFSET / 5 ? 'none' : offset < 0 ? 'left' : 'right'}`),
    ),
    both(t('play:gauges.power'), ({ power }) => percent(shareAt(power))),
  ];
}

/** What was played beside what is better, and a way to try each. */
export function MomentCard({ match, moment, kick }: Props & { match: ReviewedMatch }): ReactNode {
  const { t } = useTranslation('coach');
  const titleOf = useKickTitle();
  const title = moment.kind === 'wall' ? t('moments.conceded', whenAndWhere(kick)) : titleOf(kick);
  const advised = moment.kind === 'wall' ? { ...kick, wall: moment.better } : { ...kick, stroke: moment.better };
  const cost = moment.cost.toLocaleString(useLanguage(), { maximumFractionDigits: 2 });
  return (
    <article aria-label={title} className={styles.moment}>
      <h4>{title}</h4>
      <Picture moment={moment} kick={kick} />
      <table>
        <thead>
          <tr>
            <td />
            <th className={styles.playedKey}>{t('moments.played')}</th>
            <th className={styles.betterKey}>{t('moments.better')}</th>
          </tr>
        </thead>
        <tbody>
          {useRows({ moment, kick }).map(([name, played, better, differs = played !== better]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{played}</td>
              <td data-differs={differs}>{better}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Soft>{t('moments.cost', { cost })}</Soft>
      <Row>
        <Button size="small" icon={RotateCcw} onPress={() => tryAgain(match, 'played', [kick])}>
          {t('again')}
        </Button>
        <Button size="small" icon={Play} onPress={() => tryAgain(match, 'better', [advised])}>
          {t('moments.tryBetter')}
        </Button>
      </Row>
    </article>
  );
}
