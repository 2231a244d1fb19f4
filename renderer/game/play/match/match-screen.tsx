import { LogOut, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchEvent } from '../../../../core/game/match/events.ts';
import { createMatch } from '../../../../core/game/match/match.ts';
import type { Match } from '../../../../core/game/match/match-types.ts';
import { Refusal } from '../../../../core/refusal.ts';
import { call } from '../../../api/client.ts';
import { queryClient } from '../../../api/hooks.ts';
import { useLiveMatch } from '../../../api/live-match.ts';
import { errorText } from '../../../locales/language.ts';
import { ask } from '../../../ui/ask.tsx';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Grid } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { toast, toastError } from '../../../ui/toast.tsx';
import { OpeningCard } from '../../show/opening-card.tsx';
import { useResultNoted } from '../computer/strength.ts';
import { useComputers } from '../computer/use-computers.ts';
import { useVenue } from '../computer/use-venue.ts';
import { useSeatsUntilLeft } from '../controllers/seat-rights.ts';
import { TableDialog } from '../hud/table-dialog.tsx';
import type { MatchStart } from '../kick-off.ts';
import { useHud } from '../live/live-state.ts';
import { LiveTable } from '../live/live-table.tsx';
import { withDevices } from '../live/seating.ts';
import { discardMatch } from '../resume-notice.tsx';
import { FullTime } from './full-time.tsx';
import { keepResult } from './kept-results.ts';
import { StoppageSaver } from './stoppage-saver.ts';
import { useOwnControls } from './use-own-controls.ts';
import { useResult } from './use-result.ts';

function TakenOver({ onReopen }: Pick<Props, 'onReopen'>): ReactNode {
  const { t } = useTranslation('menus');
  return (
    <TableDialog title={t('resume.takenOver')}>
      <ButtonLink variant="primary" size="large" href="/">
        {t('fullTime.home')}
      </ButtonLink>
      <Button onPress={onReopen}>{t('resume.takeBack')}</Button>
    </TableDialog>
  );
}

function BeforeAndAfter({ before, after }: { before: ReactNode; after: ReactNode }): ReactNode {
  const { opens, over } = useHud(({ interlude, over }) => ({ opens: interlude?.kind === 'opening', over }));
  return opens ? before : over && after;
}

interface Props extends MatchStart {
  /** Reads the saved match again, which takes it over from another window. */
  onReopen(): void;
}

export function MatchScreen({ lineUp: first, settings, seed, resume, takesOver, onReopen }: Props): ReactNode {
  const { t } = useTranslation('menus');
  const [lineUp, setLineUp] = useState(first);
  const [report, setReport] = useState(resume?.finished ? resume.report : null);
  const [isTakenOver, setTakenOver] = useState(false);
  const [saver] = useState(() => {
    const opening = crypto.randomUUID();
    return new StoppageSaver(
      async (saved) => {
        await call('matches.save', { ...saved, opening, takesOver }).catch((error) => {
          if (!(error instanceof Refusal && error.code === 'match-taken-over')) throw error;
          setTakenOver(true);
        });
        void queryClient.resetQueries({ queryKey: ['matches.unfinished'] });
      },
      (error) => toast(t('resume.notSaving', { cause: errorText(error) }), { tone: 'warning' }),
    );
  });
  const result = useResult(lineUp, settings, report, saver);
  const { keepDevices, noteMatchPlayed } = useOwnControls(lineUp.sides);
  const controllers = useComputers(first.sides, seed);
  const venue = useVenue(lineUp.fixtureId, lineUp.sides.home.computer);
  useLiveMatch(!isTakenOver && result.status !== 'stored' && result.status !== 'guests');
  useResultNoted(lineUp, report);
  useSeatsUntilLeft(lineUp.key, () => isTakenOver);

  const fullTime = report && <FullTime lineUp={lineUp} settings={settings} report={report} result={result} />;
  if (resume?.finished) return fullTime;
  if (isTakenOver) return <TakenOver onReopen={onReopen} />;

  const save = (match: Match): void => {
    const saved = { lineUp, snapshot: match.snapshot() };
    saver.save(saved);
    try {
      if (saved.snapshot.finished) keepResult(saved);
    } catch (error) {
      toastError(error);
    }
  };
  const onEvents = (events: readonly MatchEvent[], match: Match): void => {
    if (events.some(({ type }) => type === 'checkpoint')) save(match);
  };
  const leave = async (): Promise<void> => {
    const saved = await saver.settled();
    if (saved || (await ask({ title: t('pause.unsaved'), yes: t('pause.leave'), isDanger: true }))) navigate('/');
  };
  const abandon = async (): Promise<void> => {
    await saver.settled();
    if (await discardMatch(lineUp.key, t)) navigate('/');
  };

  return (
    <LiveTable
      start={(world) => {
        const match = createMatch({ world, settings, seed, resume });
        save(match);
        return match;
      }}
      controllers={controllers}
      seats={lineUp.sides}
      scenery={venue}
      resumed={resume !== undefined}
      matchKey={lineUp.key}
      onDevices={(devices) => {
        keepDevices(devices);
        setLineUp({ ...lineUp, sides: withDevices(lineUp.sides, devices) });
      }}
      onEvents={onEvents}
      onPauseChange={save}
      onOver={(match) => {
        noteMatchPlayed();
        setReport(match.report());
      }}
      onLeave={leave}
      exits={
        <Grid column={11} gap={3}>
          <Button icon={LogOut} onPress={leave}>
            {t('pause.saveAndLeave')}
          </Button>
          <Button icon={Trash2} onPress={abandon}>
            {t('resume.discard')}
          </Button>
        </Grid>
      }
    >
      <BeforeAndAfter before={<OpeningCard lineUp={lineUp} />} after={fullTime} />
    </LiveTable>
  );
}
