import { CalendarX, FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../../core/api/contract.ts';
import { isPlayable } from '../../../../core/club/competitions/views/playable.ts';
import { bySide } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { useSay } from '../../../locales/language.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Page } from '../../../ui/layout.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { ResolveFixtures } from '../resolve-fixtures.tsx';
import { ResumeNotice } from '../resume-notice.tsx';
import { useWayBack } from '../way-back.ts';
import { MatchSetup } from './match-setup.tsx';
import { choiceOf } from './side-choice.ts';

function FixtureSetup({ fixture, competitionName, careerId, rules }: OutputOf<'fixtures.get'>): ReactNode {
  const { t } = useTranslation(['menus', 'career']);
  const say = useSay();
  const title = say(fixture.title);
  const back = useWayBack()({ id: fixture.competitionId, name: competitionName, careerId });

  if (!isPlayable(fixture)) {
    const reason = fixture.games.length > 0 ? 'teams' : fixture.status === 'waiting' ? 'waiting' : 'settled';
    return (
      <Page title={title} back={back}>
        <EmptyState icon={CalendarX} title={t(`unplayable.${reason}`)}>
          {fixture.matchId && <ButtonLink href={`/matches/${fixture.matchId}`}>{t('fullTime.report')}</ButtonLink>}
          <ButtonLink variant="primary" href={back.href}>
            {t(careerId ? 'career:back' : 'fullTime.toCompetition')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  const choices = bySide((side) => choiceOf(fixture[side].players[0], fixture[side].players[1]));
  const resolve = choices.home.computer && choices.away.computer && (
    <Button size="large" icon={FastForward} onPress={() => openDialog(<ResolveFixtures fixtureIds={[fixture.id]} />)}>
      {t('resolve.start')}
    </Button>
  );
  return (
    <MatchSetup
      key={[...fixture.home.players, ...fixture.away.players].map(({ id }) => id).join()}
      title={title}
      back={back}
      choices={choices}
      fixture={{ ...fixture, rules }}
      actions={resolve}
    >
      <ResumeNotice fixtureId={fixture.id} />
    </MatchSetup>
  );
}

export function FixtureMatch({ fixtureId }: { fixtureId: number }): ReactNode {
  return <Loaded query={useRead('fixtures.get', { fixtureId })}>{(answer) => <FixtureSetup {...answer} />}</Loaded>;
}
