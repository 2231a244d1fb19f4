import { type ReactNode, useState } from 'react';
import type { FixtureView, MatchDayView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

interface Props {
  fixture: FixtureView;
}

const AUTOMATIC = -1;
const NOBODY = 0;

function CallForm({ fixture, day }: Props & { day: MatchDayView }): ReactNode {
  const { t, sides } = useTexts();
  const close = useClose();
  const call = useCommand('matchDay.call');
  const [table, setTable] = useState(fixture.table ?? day.tables.find((other) => !other.fixture)?.number ?? 1);
  const [referee, setReferee] = useState(fixture.referee?.id ?? AUTOMATIC);
  const playing = [...fixture.home.players, ...fixture.away.players].map(({ id }) => id);
  const candidates = [
    ...(fixture.referee ? [fixture.referee] : []),
    ...day.resting.filter(({ competitionIds }) => competitionIds.includes(fixture.competitionId)),
  ];
  const referees = candidates.filter(({ id }) => !playing.includes(id));
  const tables = day.tables.map(({ number, fixture: there }) => ({
    value: number,
    isDisabled: there !== null && there.id !== fixture.id,
    label: `${t('matchDay.table', { number })} · ${there ? t('fixture.pairing', sides(there)) : t('matchDay.free')}`,
  }));
  const refereeId = referee === AUTOMATIC ? undefined : referee || null;
  const submit = (): void => call.mutate({ fixtureId: fixture.id, table, refereeId }, { onSuccess: close });
  return (
    <Dialog
      title={t('fixture.pairing', sides(fixture))}
      submit={{ label: t('call.submit'), onSubmit: submit }}
      write={call}
    >
      <Select label={t('call.table')} options={tables} value={table} onChange={setTable} autoFocus />
      <Select
        label={t('matchDay.referee')}
        options={[
          { value: AUTOMATIC, label: t('call.automatic') },
          { value: NOBODY, label: t('matchDay.noReferee') },
          ...referees.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={referee}
        onChange={setReferee}
      />
    </Dialog>
  );
}

/** Calls a match by hand, moves it, or gives it another referee. */
export function CallDialog(props: Props): ReactNode {
  const { data } = useRead('competitions.matchDay', { id: props.fixture.competitionId });
  return data && <CallForm day={data} {...props} />;
}
