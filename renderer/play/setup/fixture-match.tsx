import { CalendarX, FastForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FixtureView } from '../../../core/tournament/views/types.ts';
import { useRead } from '../../api/hooks.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/layout.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { isPlayable } from '../playable.ts';
import { ResolveFixtures } from '../resolve-fixtures.tsx';
import { ResumeNotice } from '../resume-notice.tsx';
import { entryOf } from './entries.ts';
import { MatchSetup } from './match-setup.tsx';

function FixtureSetup({ fixture, competitionName }: { fixture: FixtureView; competitionName: string }): ReactNode {
  const { t } = useTranslation('play');
  const title = fixture.title[useLanguage()];
  const [resolving, setResolving] = useState(false);
  const back = { href: `/competitions/${fixture.competitionId}`, label: competitionName };

  if (!isPlayable(fixture)) {
    const reason = fixture.games.length > 0 ? 'teams' : fixture.status === 'waiting' ? 'waiting' : 'settled';
    return (
      <Page title={title} back={back}>
        <EmptyState icon={CalendarX} title={t(`unplayable.${reason}`)}>
          {fixture.matchId && <ButtonLink href={`/matches/${fixture.matchId}`}>{t('fullTime.report')}</ButtonLink>}
          <ButtonLink variant="primary" href={back.href}>
            {t('fullTime.toCompetition')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  const entries = { home: entryOf(fixture.home.player), away: entryOf(fixture.away.player) };
  const resolve = entries.home.computer && entries.away.computer && (
    <Button size="large" icon={FastForward} onPress={() => setResolving(true)}>
      {t('resolve.start')}
    </Button>
  );
  return (
    <MatchSetup
      key={`${fixture.home.player.id}:${fixture.away.player.id}`}
      title={title}
      back={back}
      entries={entries}
      fixture={fixture}
      actions={resolve}
    >
      <ResumeNotice fixtureId={fixture.id} />
      {resolving && <ResolveFixtures fixtureIds={[fixture.id]} onClose={() => setResolving(false)} />}
    </MatchSetup>
  );
}

export function FixtureMatch({ fixtureId }: { fixtureId: number }): ReactNode {
  return (
    <Loaded query={useRead('fixtures.get', { fixtureId })}>
      {({ fixture, competitionName }) => <FixtureSetup fixture={fixture} competitionName={competitionName} />}
    </Loaded>
  );
}
