import { Clapperboard, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { goalOfTheMatch, highlightsOf } from '../../../core/game/show/highlights.ts';
import { hasReplay, type Moment } from '../../../core/game/show/moment.ts';
import { type BySide, type Level, SIDES } from '../../../core/vocabulary.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';
import { useVenue } from '../play/computer/use-venue.ts';
import { useCaption } from '../show/moment-caption.tsx';
import { openViewer } from '../viewer/open-viewer.tsx';
import type { Reel } from '../viewer/reel.ts';
import styles from './report.module.css';
import type { Teams } from './teams.ts';

interface Props {
  teams: Teams;
  moments: readonly Moment[];
  players: BySide<{ readonly computer: Level | null }>;
  /** Null for a friendly. */
  fixtureId: number | null;
}

/** Every goal, and the other moments that can be watched again. */
export function MomentList({ teams, moments, players, fixtureId }: Props): ReactNode {
  const { t } = useTranslation(['show', 'report']);
  const captionOf = useCaption(teams);
  const listed = moments.filter((moment) => moment.kind === 'goal' || hasReplay(moment));
  const [highlights, best] = [highlightsOf(moments), goalOfTheMatch(moments)];
  const people = SIDES.filter((side) => !players[side].computer);
  const venue = useVenue(fixtureId, players.home.computer);
  const watch = (reel: Reel['moments']): void =>
    openViewer({ moments: reel, teams, venue, favourite: people.length === 1 ? people[0] : undefined });
  const showHighlights = highlights.length > 1 && (
    <Button size="small" icon={Clapperboard} onPress={() => watch(highlights)}>
      {t('highlights')}
    </Button>
  );
  return (
    <Card title={t('moments')} actions={showHighlights}>
      {!moments.some(({ kind }) => kind === 'goal') && <Soft>{t('report:noGoals')}</Soft>}
      <ol className={styles.moments}>
        {listed.map((moment, index) => {
          const { kind, side, minute, score } = moment;
          const { title, reasons, figures } = captionOf(moment);
          const standing = `${score.home}:${score.away}`;
          const label =
            kind === 'goal' ? t('report:replayOf', { standing }) : t('report:replayOfOther', { title, minute });
          return (
            <li key={index} data-kind={kind}>
              <Soft>{t('report:minute', { minute })}</Soft>
              <strong>{kind === 'goal' && standing}</strong>
              <span>
                <span className={styles.scorer}>
                  <PlayerName name={teams[side].name} kit={teams[side].kit} />
                  {moment === best && <Badge tone="success">{t('goalOfTheMatch')}</Badge>}
                </span>
                <small>{[kind !== 'goal' && title, reasons, figures].filter(Boolean).join(' · ')}</small>
              </span>
              {hasReplay(moment) && <IconButton icon={Play} label={label} onPress={() => watch([moment])} />}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
