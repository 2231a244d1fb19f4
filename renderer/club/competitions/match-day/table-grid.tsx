import { Megaphone, Settings2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { isForTeams } from '../../../../core/club/competitions/setup.ts';
import type {
  CompetitionView,
  EventView,
  FixtureSide,
  FixtureView,
  HallTableView,
  MatchDayView,
} from '../../../../core/club/competitions/views/types.ts';
import { nameKey } from '../../../../core/club/people/player.ts';
import { clubDay, clubTime } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { openDialog } from '../../../ui/dialogs.tsx';
import { SearchField } from '../../../ui/field.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { Kbd, Notice } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { EventDialog } from '../event/event-dialog.tsx';
import { otherName } from '../event/names.ts';
import { ResolveButton } from '../results/resolve-button.tsx';
import { firstScoreField, pairingKey, restFocus, ScoreFields } from '../results/score-focus.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { HallDialog } from './hall-dialog.tsx';
import styles from './match-day.module.css';
import { TableCard } from './table-card.tsx';

/** Up to this many tables have large cards. */
const FEW_TABLES = 6;

function isFound({ number, fixture }: HallTableView, search: string): boolean {
  if (/^\d+$/.test(search)) return number === Number(search);
  const names = [fixture?.home.name, fixture?.away.name, fixture?.referee?.name];
  return names.some((name) => nameKey(name ?? '').includes(search));
}

/** The competition for which a table is kept today. */
function reservedFor({ event }: CompetitionView, table: number): EventView['competitions'][number] | undefined {
  const today = clubDay(clubTime());
  return event?.competitions.find(
    ({ reserved, date, status }) =>
      reserved && table >= reserved.from && table <= reserved.to && date <= today && status !== 'finished',
  );
}

/**
 * A match that could be called by hand. There can be one with automatic calls too, since they skip a match that was
 * put off.
 */
function matchToCall(open: CompetitionView, { tables, next, resting }: MatchDayView): FixtureView | undefined {
  const isResting = ({ players }: FixtureSide): boolean => resting.some(({ id }) => id === players[0]?.id);
  const hasTable = (id: number): boolean =>
    tables.some(({ fixture, number }) => !fixture && (reservedFor(open, number)?.id ?? id) === id);
  return next.find(({ competitionId, home, away }) => hasTable(competitionId) && isResting(home) && isResting(away));
}

/**
 * A slash moves the focus to the search. So does a digit typed outside a field, because the Enter after it would
 * otherwise press the focused button.
 */
function useSearchKeys(onPress: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || document.querySelector('[role="dialog"], [role="menu"]')) return;
      if (key === '/') event.preventDefault();
      if (key === '/' || (/^\d$/.test(key) && !(target instanceof HTMLInputElement))) onPress();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

const lacksScreen = ({ tables, next }: MatchDayView): boolean =>
  tables.every(({ kind }) => kind === 'real') &&
  next.some(({ home, away }) => home.players[0]?.computer || away.players[0]?.computer);

/** A card is headed by its round or, for a game of teams, by their meeting. */
function useTitle(): (table: HallTableView) => string {
  const { t, say } = useTexts();
  const { id, setup, entrants } = useCompetition();
  const teamOf = ({ entrantId }: FixtureSide): string => entrants.find((one) => one.id === entrantId)?.name ?? '';
  return ({ fixture }) => {
    if (!fixture) return t('matchDay.free');
    const { competitionId, home, away, title } = fixture;
    const isMeeting = competitionId === id && isForTeams(setup);
    return isMeeting ? t('fixture.pairing', { home: teamOf(home), away: teamOf(away) }) : say(title);
  };
}

function KeyHints(): ReactNode {
  const { t } = useTexts();
  return (
    <p className={styles.keys}>
      <span>
        <Kbd>3</Kbd> <Kbd>2</Kbd> <Kbd>↵</Kbd> {t('matchDay.keys.score')}
      </span>
      <span>
        <Kbd>↑</Kbd> <Kbd>↓</Kbd> {t('matchDay.keys.move')}
      </span>
      <span>
        <Kbd>/</Kbd> {t('matchDay.keys.find')}
      </span>
      <span>
        <Kbd>↵</Kbd> {t('matchDay.keys.details')}
      </span>
    </p>
  );
}

/** Shows every table with its match. After a result for a table found by searching, the focus returns to the search. */
export function TableGrid({ day }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const call = useCommand('matchDay.call');
  const area = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const searchAfresh = useCallback((onlyIfUsed: boolean): boolean => {
    const field = area.current?.querySelector<HTMLInputElement>('input[type="search"]');
    if (!field || (onlyIfUsed && field.value === '')) return false;
    setSearch('');
    field.focus();
    return true;
  }, []);
  const returnToSearch = useCallback(() => searchAfresh(true), [searchAfresh]);
  useSearchKeys(() => searchAfresh(false));
  const titleOf = useTitle();
  const seenAtSearch = useRef<readonly FixtureView[]>([]);
  const type = (text: string): void => {
    if (search === '') seenAtSearch.current = day.tables.flatMap(({ fixture }) => fixture ?? []);
    setSearch(text);
  };
  /** A match that has come to the table while its number was being typed is not the one that was meant. */
  const goToFound = (): void => {
    const field = firstScoreField(area.current);
    const found = day.tables.find((table) => table.fixture && isFound(table, wanted))?.fixture;
    if (!field || !found) return;
    const isSeen = search === '' || seenAtSearch.current.some((seen) => pairingKey(seen) === pairingKey(found));
    if (isSeen) field.focus();
    else restFocus(field);
  };
  const isSmall = day.tables.length > FEW_TABLES;
  const wanted = nameKey(search);
  const open = useCompetition();
  const callable = matchToCall(open, day);
  const isHeld = open.stages.some(({ held }) => held);
  const idleText = t(
    day.resumes
      ? 'days.idle'
      : callable && !day.hall.autoCall
        ? 'matchDay.idleUntilCalled'
        : day.next.length > 0
          ? 'matchDay.idleForPlayers'
          : isHeld
            ? 'held.idle'
            : 'matchDay.idleForResults',
  );
  const idleAt = ({ number }: HallTableView): string => {
    const name = reservedFor(open, number)?.name;
    return name && !day.resumes ? t('event.reservedFor', { name }) : idleText;
  };
  return (
    <div ref={area} className={styles.tables}>
      <div className={styles.tools}>
        <SearchField
          label={t('matchDay.find')}
          value={search}
          onChange={type}
          onKeyDown={({ key }) => key === 'Enter' && goToFound()}
        />
        {callable && (
          <Button
            variant={day.hall.autoCall ? 'secondary' : 'primary'}
            icon={Megaphone}
            onPress={() => call.mutate({ competitionId: callable.competitionId }, { onError: toastError })}
          >
            {t('call.fill')}
          </Button>
        )}
        <ResolveButton fixtures={[...day.tables.flatMap(({ fixture }) => fixture ?? []), ...day.next]} />
        <Button icon={Settings2} onPress={() => openDialog(<HallDialog day={day} />)}>
          {t('hall.title')}
        </Button>
      </div>
      {lacksScreen(day) && <Notice>{t('matchDay.needsScreen')}</Notice>}
      {day.calledInBoth?.map(({ id, name: competition, players }) => (
        <Notice
          key={id}
          actions={
            <Button size="small" onPress={() => openDialog(<EventDialog adding={id} />)}>
              {t('event.share')}
            </Button>
          }
        >
          {t('matchDay.calledInBoth', {
            competition,
            names: players.map(({ name }) => name).join(', '),
          })}
        </Notice>
      ))}
      <ScoreFields>
        <ul aria-label={t('matchDay.tables')} className={classes(styles.grid, isSmall && styles.dense)}>
          {day.tables.map((table) => (
            <li
              key={table.number}
              aria-label={t('matchDay.table', { number: table.number })}
              hidden={!isFound(table, wanted)}
            >
              <TableCard
                table={table}
                title={titleOf(table)}
                competition={table.fixture ? otherName(open, table.fixture.competitionId) : undefined}
                isSmall={isSmall}
                idleText={idleAt(table)}
                onDone={returnToSearch}
              />
            </li>
          ))}
        </ul>
      </ScoreFields>
      {!day.tables.some((table) => isFound(table, wanted)) && <Soft>{t('matchDay.notFound')}</Soft>}
      <KeyHints />
    </div>
  );
}
