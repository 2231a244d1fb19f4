import { type ReactNode, useState } from 'react';
import { isForTeams } from '../../../../core/club/competitions/setup.ts';
import type { RowView, StandingsView } from '../../../../core/club/competitions/views/types.ts';
import { nameKey } from '../../../../core/club/people/player.ts';
import { useRead } from '../../../api/hooks.ts';
import { SearchField } from '../../../ui/field.tsx';
import { Card, Grid, Row, Soft } from '../../../ui/layout.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { DivisionBar } from '../league/division-bar.tsx';
import { useTexts } from '../texts.ts';
import { StageChoice } from './stage-choice.tsx';
import { Footnotes, GoesTo, isUnderWay, Moves, StandingsTable } from './standings-table.tsx';
import styles from './tables.module.css';

function Legend({ tables }: { tables: readonly StandingsView[] }): ReactNode {
  const { t, say, term } = useTexts();
  const { setup, stages } = useCompetition();
  const { rules } = setup;
  const onward = tables.filter(isUnderWay).flatMap(({ rows }) => rows.flatMap(({ goesTo }) => goesTo ?? []));
  const order = [...(isForTeams(setup) ? (['game-points'] as const) : []), ...rules.tiebreaks].map((rule) =>
    term(`tiebreak.${rule}`),
  );
  return (
    <p className={styles.legend}>
      {[...new Map(onward.map((goesTo) => [goesTo.stage, goesTo])).values()].map((goesTo) => (
        <span key={goesTo.stage}>
          <GoesTo goesTo={goesTo} /> {t('table.goesTo', { stage: say(goesTo.name) })}
        </span>
      ))}
      {[...new Set(tables.filter(isUnderWay).flatMap(({ rows }) => rows.flatMap(({ moves }) => moves ?? [])))].map(
        (moves) => (
          <span key={moves}>
            <Moves moves={moves} /> {t(`divisions.${moves}`)}
          </span>
        ),
      )}
      {!stages[tables[0]?.stage ?? 0]?.evening && (
        <span>{t('table.order', { order: [t('table.points'), ...order].join(' › ') })}</span>
      )}
    </p>
  );
}

/** A stage with more entrants than this can be searched. */
const ROWS_IN_SIGHT = 24;

function StageTables({ tables }: { tables: readonly StandingsView[] }): ReactNode {
  const { t, say } = useTexts();
  const [search, setSearch] = useState('');
  const isLong = tables.flatMap(({ rows }) => rows).length > ROWS_IN_SIGHT;
  const wanted = isLong ? nameKey(search) : '';
  const isFound = ({ entrant }: RowView): boolean => wanted === '' || nameKey(entrant.name).includes(wanted);
  const found = tables.filter(({ rows }) => rows.some(isFound));
  const inGroups = tables.length > 1;
  return (
    <>
      <DivisionBar />
      <Row justify="space-between">
        <Legend tables={tables} />
        {isLong && <SearchField label={t('entrants.search')} value={search} onChange={setSearch} />}
      </Row>
      {found.length === 0 && <Soft>{t('entrants.noneFound')}</Soft>}
      <Grid column={42}>
        {found.map((table) => (
          <Card key={table.group} flush title={inGroups ? say(table.name) : undefined}>
            <StandingsTable table={table} rows={inGroups ? table.rows : table.rows.filter(isFound)} />
            <Footnotes table={table} />
          </Card>
        ))}
      </Grid>
    </>
  );
}

export function StandingsTab(): ReactNode {
  const { id } = useCompetition();
  return (
    <Loaded query={useRead('competitions.tables', { id })}>
      {(views) => <StageChoice views={views}>{(tables) => <StageTables tables={tables} />}</StageChoice>}
    </Loaded>
  );
}
