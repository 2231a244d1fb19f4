import type { CSSProperties, ReactNode } from 'react';
import type { CrossCell, CrossTableView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { classes } from '../../../ui/classes.ts';
import { Card, Grid } from '../../../ui/layout.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { ScrollRegion } from '../scroll-region.tsx';
import { useTexts } from '../texts.ts';
import { EntrantName } from './entrant-name.tsx';
import { StageChoice } from './stage-choice.tsx';
import styles from './tables.module.css';

const meetingsOf = (cells: readonly CrossCell[] = []): ReactNode =>
  cells.map(({ fixtureId, text, mark }) => (
    <span key={fixtureId} className={classes(styles.meeting, mark !== null && styles[mark])}>
      {text ?? '·'}
    </span>
  ));

function CrossTable({ table: { name, entrants, cells, omitted } }: { table: CrossTableView }): ReactNode {
  const { t, say } = useTexts();
  const label = `${t('tabs.cross-table')}: ${say(name)}`;
  return (
    <Card flush title={say(name)}>
      <ScrollRegion label={label} className={styles.crossScroller}>
        <table aria-label={label} className={styles.cross} style={{ '--entrants': entrants.length } as CSSProperties}>
          <thead>
            <tr>
              <th scope="col">{t('list.name')}</th>
              {entrants.map((entrant, index) => (
                <th key={entrant.id} scope="col">
                  <abbr title={entrant.name}>{index + 1}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map((entrant, row) => (
              <tr key={entrant.id}>
                <th scope="row">
                  <span className={styles.who}>
                    <span className={styles.number}>{row + 1}</span>
                    <EntrantName entrant={entrant} />
                  </span>
                </th>
                {entrants.map((opponent, column) => (
                  <td
                    key={opponent.id}
                    title={
                      row === column ? undefined : t('fixture.pairing', { home: entrant.name, away: opponent.name })
                    }
                    className={row === column ? styles.self : undefined}
                  >
                    {meetingsOf(cells[row]?.[column])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
      {omitted > 0 && <p className={styles.foot}>{t('table.omitted', { count: omitted })}</p>}
    </Card>
  );
}

export function CrossTableTab(): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const draw = (tables: readonly CrossTableView[]): ReactNode => (
    <>
      <p className={styles.legend}>{t('table.crossHint')}</p>
      <Grid column={12.25 + 3 * Math.max(6, ...tables.map(({ entrants }) => entrants.length))}>
        {tables.map((table) => (
          <CrossTable key={table.group} table={table} />
        ))}
      </Grid>
    </>
  );
  return (
    <Loaded query={useRead('competitions.crossTables', { id })}>
      {(tables) => <StageChoice views={tables}>{draw}</StageChoice>}
    </Loaded>
  );
}
