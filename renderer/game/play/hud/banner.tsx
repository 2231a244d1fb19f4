import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_IDS, sideOfSeat } from '../../../../core/api/seats.ts';
import type { Moment } from '../../../../core/game/show/moment.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { MomentCaption, useCaption } from '../../show/moment-caption.tsx';
import { type Announced, isHeadline } from '../live/announcements.ts';
import { useHud, useLive } from '../live/live-state.ts';
import { devicesOf } from '../live/seating.ts';
import styles from './banner.module.css';
import { kitColours } from './kit-colours.ts';
import { ActionKeys } from './player-panel.tsx';
import { useTeams, useWordingContext } from './use-wording.ts';
import { type Wording, wordingOf } from './wording.ts';

/** Shows the kick keys of those who are not ready yet. Pressing it sends Ready for those who play by pointer. */
function PlayOn(): ReactNode {
  const { t } = useTranslation('play');
  const { live, seats } = useLive();
  const awaited = useHud(({ view }) => SIDES.filter((side) => seats[side].device && view.sides[side].may.ready));
  const sayReady = (): void => {
    for (const seat of SEAT_IDS) {
      if (awaited.includes(sideOfSeat(seat)) && devicesOf(seats)[seat] === 'pointer')
        live.hands[seat].seat.send({ type: 'ready' });
    }
  };
  if (awaited.length === 0) return null;
  return (
    <button type="button" tabIndex={-1} onClick={sayReady}>
      {awaited.map((side) => (
        <ActionKeys key={side} side={side} actions={['kick']} />
      ))}
      {t('hud.playOn')}
    </button>
  );
}

/** Shows each of the referee's decisions with its reason, in the picture's margins so that no goal is covered. */
export function Banner(): ReactNode {
  const { t } = useTranslation('play');
  const [context, teams] = [useWordingContext(), useTeams()];
  const captionOf = useCaption(teams);
  const announcement = useHud((state) => (state.interlude ? null : state.announcement));
  const verdicts = announcement?.verdicts ?? [];
  const inBrief = (moment: Moment): Wording => {
    const { title, name, figures } = captionOf(moment);
    return { title, reason: [name, figures].filter(Boolean).join(' · '), side: moment.side };
  };
  const banner = (verdict: Announced): ReactNode => {
    const { title, reason, side } = verdict.type === 'moment' ? inBrief(verdict.moment) : wordingOf(verdict, context);
    return (
      <p key={announcement?.until + title + reason} data-verdict={verdict.type} className={styles.banner}>
        <strong style={side ? kitColours(teams[side].kit) : undefined}>{title}</strong> <span>{reason}</span>
      </p>
    );
  };
  const headline = verdicts.findLast(isHeadline);
  const goal = verdicts.filter((verdict) => verdict.type === 'moment').find(({ moment }) => moment.kind === 'goal');
  const calls = verdicts.filter((verdict) => verdict !== headline && verdict.type !== 'moment');
  // The margin has room for one line, and the referee's call matters more.
  const above = calls.length > 0 || headline ? calls : verdicts;
  return (
    <div role="log" aria-label={t('hud.referee')}>
      <div className={styles.banners}>{above.map(banner)}</div>
      {headline && (
        <div data-headline className={styles.headline}>
          {goal && headline.type === 'goal' ? <MomentCaption moment={goal.moment} teams={teams} /> : banner(headline)}
          <PlayOn />
        </div>
      )}
    </div>
  );
}
