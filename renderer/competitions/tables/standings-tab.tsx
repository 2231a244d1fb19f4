import type { ReactNode } from 'react';
import type { TableView } from '../../../core/tournament/views/types.ts';
import { TIEBREAK_NAMES } from '../../../core/tournament/wording.ts';
import { useRead } from '../../api/hooks.ts';
import { Card, Grid } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { StageChoice } from './stage-choice.tsx';
import { GoesTo, isUnderWay, StandingsTable } from './standings-table.tsx';
import styles from './tables.module.css';

function Legend({ tables }: { tables: readonly TableView[] }): ReactNode {
  const { t, say } = useTexts();
  const { rules, teamSize } = useCompetition().setup;
  const onward = tables.filter(isUnderWay).flatMap(({ rows }) => rows.flatMap(({ goesTo }) => goesTo ?? []));
  const order = [...(teamSize ? (['game-points'] as const) : []), ...rules.tiebreaks].map((rule) =>
    say(TIEBREAK_NAMES[rule]),
  );
  return (
    <p className={styles.legend}>
      {[...new Map(onward.map((goesTo) => [goesTo.stage, goesTo])).values()].map((goesTo) => (
        <span key={goesTo.stage}>
          <GoesTo goesTo={goesTo} /> {say(goesTo.name)}
        </span>
      ))}
      <span>{t('table.order', { order: [t('table.points'), ...order].join(' › ') })}</span>
    </p>
  );
}

export function StandingsTab(): ReactNode {
  const { say } = useTexts();
  const { id } = useCompetition();
  const draw = (tables: readonly TableView[]): ReactNode => (
    <>
      <Legend tables={tables} />
      <Grid column={44}>
        {tables.map((table) => (
          <Card key={table.group} flush title={tables.length > 1 ? say(table.name) : undefined}>
            <StandingsTable table={table} />
          </Card>
        ))}
      </Grid>
    </>
  );
  return (
    <Loaded query={useRead('competitions.tables', { id })}>
      {(tables) => <StageChoice views={tables}>{draw}</StageChoice>}
    </Loaded>
  );
}
