import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { scoreFor } from '../../../core/club/competitions/score.ts';
import type { FixtureSide, FixtureView } from '../../../core/club/competitions/views/types.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import { otherSide, type Side } from '../../../core/vocabulary.ts';
import { useSay } from '../../locales/language.ts';
import { Card } from '../../ui/layout.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import styles from './career.module.css';

const ownSide = (fixture: FixtureView, { player }: CareerView): Side =>
  fixture.home.players[0]?.id === player.id ? 'home' : 'away';

export const opponentIn = (fixture: FixtureView, career: CareerView): FixtureSide =>
  fixture[otherSide(ownSide(fixture, career))];

export function useOccasion({ cupId }: CareerView): (fixture: FixtureView) => string {
  const { t } = useTranslation('career');
  const say = useSay();
  return ({ competitionId, title }) => (competitionId === cupId ? `${t('cup')} · ${say(title)}` : say(title));
}

/** The score has the player's own goals first, and the face shows how the opponent took it. */
function Meeting({ fixture, career }: { fixture: FixtureView; career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const say = useSay();
  const occasion = useOccasion(career);
  const { score, matchId, winner, competitionId } = fixture;
  const side = ownSide(fixture, career);
  const { label, players } = opponentIn(fixture, career);
  const level = players[0]?.computer;
  const outcome = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
  const result = score && say(scoreText(scoreFor(side, score)));
  return (
    <li aria-current={fixture.id === career.next?.id} className={styles.meeting}>
      {level ? (
        <Portrait level={level} mood={({ won: 'sad', drawn: 'ready', lost: 'glad' } as const)[outcome]} />
      ) : (
        <span aria-hidden className={styles.unknown}>
          ?
        </span>
      )}
      <strong>{say(label)}</strong>
      <small title={occasion(fixture)}>{competitionId === career.cupId ? t('cup') : occasion(fixture)}</small>
      {result && (
        <Link href={`/matches/${matchId}`} aria-label={t('own.report', { result })} data-outcome={outcome}>
          {result}
        </Link>
      )}
    </li>
  );
}

export function OwnFixtures({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  return (
    <Card title={t('own.title')}>
      <ol className={styles.meetings}>
        {career.own
          .filter(({ status }) => status !== 'bye')
          .map((fixture) => (
            <Meeting key={fixture.id} fixture={fixture} career={career} />
          ))}
      </ol>
    </Card>
  );
}
