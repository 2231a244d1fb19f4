import { LogOut, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchEvent } from '../../../core/match/events.ts';
import { createMatch } from '../../../core/match/match.ts';
import type { Match } from '../../../core/match/match-types.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { call } from '../../api/client.ts';
import { queryClient } from '../../api/hooks.ts';
import { useLiveMatch } from '../../api/live-match.ts';
import { errorText } from '../../locales/language.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Grid } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { toast } from '../../ui/toast.tsx';
import { useComputers } from '../computer/use-computers.ts';
import type { MatchStart } from '../kick-off.ts';
import { LiveTable } from '../live/live-table.tsx';
import { discardMatch } from '../resume-notice.tsx';
import { FullTime } from './full-time.tsx';
import { StoppageSaver } from './stoppage-saver.ts';
import { useResult } from './use-result.ts';

export function MatchScreen({ lineUp: first, settings, seed, resume }: MatchStart): ReactNode {
  const { t } = useTranslation('play');
  const [lineUp, setLineUp] = useState(first);
  const [report, setReport] = useState(resume?.finished ? resume.report : null);
  const [saver] = useState(
    () =>
      new StoppageSaver(
        async (saved) => {
          await call('matches.save', saved);
          void queryClient.resetQueries({ queryKey: ['matches.unfinished'] });
        },
        (error) => toast(t('resume.notSaving', { cause: errorText(error) }), { tone: 'warning' }),
      ),
  );
  const result = useResult(lineUp, report, saver);
  const controllers = useComputers(first.sides, seed);
  useLiveMatch(result.status !== 'stored' && result.status !== 'guests');

  const fullTime = report && <FullTime lineUp={lineUp} settings={settings} report={report} result={result} />;
  if (resume?.finished) return fullTime;

  const save = (match: Match): void => saver.save({ lineUp, snapshot: match.snapshot() });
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
      resumed={resume !== undefined}
      onDevices={(devices) =>
        setLineUp({ ...lineUp, sides: bySide((side) => ({ ...lineUp.sides[side], device: devices[side] })) })
      }
      onEvents={onEvents}
      onOver={(match) => setReport(match.report())}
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
      {fullTime}
    </LiveTable>
  );
}
