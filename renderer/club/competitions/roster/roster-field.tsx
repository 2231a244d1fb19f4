import type { ReactNode } from 'react';
import type { TeamSize } from '../../../../core/club/competitions/entrant.ts';
import { nameKey, type PlayerId } from '../../../../core/club/people/player.ts';
import { readNames, readTeams, withNames } from '../../../../core/files/name-list.ts';
import { useRead } from '../../../api/hooks.ts';
import { useLanguage } from '../../../locales/language.ts';
import { TextArea } from '../../../ui/field.tsx';
import { Grid, Stack } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { ListNotices } from '../../players/list-notices.tsx';
import { ListQuestions } from '../../players/list-questions.tsx';
import { useTexts } from '../texts.ts';
import { AddComputer, ClubPicker } from './club-picker.tsx';
import { NearNameNotice } from './near-name-notice.tsx';
import { faultOf, NAMES_IN, type TypedEntrants } from './roster.ts';

interface Props {
  roster: TypedEntrants;
  onChange(text: string): void;
  /** Those who are in the competition already. */
  entered?: readonly PlayerId[];
  /** An error from the form, shown if the list has no fault of its own. */
  error?: string;
}

const ROWS = 8;

type Wording = { label: string; hint: string; placeholder?: string };

function RosterText({ roster, onChange, error, label, hint, placeholder }: Props & Wording): ReactNode {
  const { t } = useTexts();
  const field = { label, hint, placeholder, error: faultOf(roster, t) ?? error };
  return <TextArea {...field} rows={ROWS} value={roster.text} onChange={onChange} autoFocus />;
}

function TeamLines({ size, ...props }: Props & { size: TeamSize }): ReactNode {
  const { roster } = props;
  const { t } = useTexts();
  const short = readTeams(roster.text).filter(
    ({ players }) => players.length > 0 && players.slice(0, size).filter(Boolean).length < size,
  );
  const reserves = readTeams(roster.text).flatMap(({ players }) => players.slice(size).filter(Boolean));
  return (
    <Stack gap={2}>
      <RosterText
        label={t('roster.teams')}
        hint={t('roster.teamsHint')}
        placeholder={t(`roster.teamsExample${size}`)}
        {...props}
      />
      {reserves.length > 0 && <Notice>{t('roster.reserves', { names: reserves.join(', ') })}</Notice>}
      {short.length > 0 && (
        <Notice tone="warning">{t('roster.teamShort', { names: short.map(({ name }) => name).join(', ') })}</Notice>
      )}
    </Stack>
  );
}

function PairLines(props: Props): ReactNode {
  const { t } = useTexts();
  return <RosterText label={t('roster.pairs')} hint={t('roster.pairsHint')} {...props} />;
}

function PlayerLines(props: Props): ReactNode {
  const { roster, onChange, entered = [] } = props;
  const { t } = useTexts();
  const { data: club = [] } = useRead('players.list', {});
  const language = useLanguage();
  const names = readNames(roster.text);
  const known = new Set(club.flatMap(({ name, ownName }) => [nameKey(name), nameKey(ownName)]));
  const fresh = names.filter((name) => !known.has(nameKey(name)));
  const picking = {
    names,
    offered: club.filter(({ id, archived }) => !archived && !entered.includes(id)),
    onChange: (listed: readonly string[]) => onChange(withNames(roster.text, listed, language)),
  };
  return (
    <>
      <Grid column={16}>
        <Stack gap={2}>
          <RosterText
            label={t('roster.players')}
            hint={
              names.length === 0
                ? t('roster.playersHint')
                : t('roster.listed', { count: names.length, fresh: fresh.length })
            }
            {...props}
          />
          <AddComputer club={club} {...picking} />
        </Stack>
        {picking.offered.length > 0 && <ClubPicker {...picking} />}
      </Grid>
      <ListNotices text={roster.text} formColumns={roster.formColumns} />
      <NearNameNotice text={roster.text} club={club} onChange={picking.onChange} />
    </>
  );
}

/** Players or teams, typed, pasted or ticked. The text is the one record of who is in, and in which order. */
export function RosterField(props: Props): ReactNode {
  const { text, playedBy, formColumns } = props.roster;
  return (
    <>
      {playedBy.kind === 'person' && <PlayerLines {...props} />}
      {playedBy.kind === 'pair' && <PairLines {...props} />}
      {playedBy.kind === 'team' && <TeamLines size={playedBy.size} {...props} />}
      <ListQuestions
        text={text}
        namesIn={NAMES_IN[playedBy.kind]}
        formColumns={formColumns}
        onChange={props.onChange}
      />
    </>
  );
}
