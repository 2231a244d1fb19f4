import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import type { FixtureSide, FixtureView } from '../../../core/club/competitions/views/types.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useSay } from '../../locales/language.ts';
import { TableCard } from '../../ui/data-table.tsx';
import { PlayerName } from '../../ui/kit.tsx';

const isAtHome = (fixture: FixtureView, { player }: CareerView): boolean => fixture.home.players[0]?.id === player.id;

export const opponentIn = (fixture: FixtureView, career: CareerView): FixtureSide =>
  isAtHome(fixture, career) ? fixture.away : fixture.home;

export function useOccasion({ cupId }: CareerView): (fixture: FixtureView) => string {
  const { t } = useTranslation('career');
  const say = useSay();
  return ({ competitionId, title }) => (competitionId === cupId ? `${t('cup')} · ${say(title)}` : say(title));
}

/** The player's fixtures. Each score has the player's own goals first. */
export function OwnFixtures({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const say = useSay();
  const occasion = useOccasion(career);
  const opponent = (fixture: FixtureView): ReactNode => {
    const { label, players } = opponentIn(fixture, career);
    return <PlayerName name={say(label)} kit={players[0]?.kit} />;
  };
  const result = (fixture: FixtureView): ReactNode => {
    const { score, matchId } = fixture;
    if (!score) return null;
    const ownFirst = (pair: BySide<number>): BySide<number> =>
      isAtHome(fixture, career) ? pair : { home: pair.away, away: pair.home };
    const own = { ...score, goals: ownFirst(score.goals), shootOut: score.shootOut && ownFirst(score.shootOut) };
    const text = say(scoreText(own));
    return (
      <Link href={`/matches/${matchId}`} aria-label={t('own.report', { result: text })}>
        {text}
      </Link>
    );
  };
  return (
    <TableCard
      label={t('own.title')}
      rows={career.own}
      rowKey={({ id }) => id}
      isMarked={({ id }) => id === career.next?.id}
      columns={[
        { header: t('own.when'), cell: occasion },
        { header: t('own.opponent'), grow: true, cell: opponent },
        { header: t('own.result'), align: 'end', strong: true, cell: result },
      ]}
    />
  );
}
