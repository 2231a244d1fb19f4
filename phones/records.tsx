import type { ReactNode } from 'react';
import styles from './live-page.module.css';
import { ask } from './live-view.ts';
import { Match, type MyNames, Places, Section } from './parts.tsx';
import type { ShownResults, ShownStandings, ShownTable } from './received.ts';
import { t } from './texts.ts';

export function Pager({ part: { competition, page, pages } }: { part: ShownResults | ShownStandings }): ReactNode {
  if (pages === 1) return null;
  const turnTo = (wanted: number): void => {
    ask({ competition: competition ?? undefined, page: wanted });
    scrollTo(0, 0);
  };
  return (
    <div className={styles.pager}>
      <button type="button" aria-label={t('previousPage')} disabled={page === 0} onClick={() => turnTo(page - 1)}>
        ‹
      </button>
      {t('page', { page: page + 1, pages })}
      <button type="button" aria-label={t('nextPage')} disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
        ›
      </button>
    </div>
  );
}

export function Results({ part: { sections }, mine }: { part: ShownResults; mine: MyNames }): ReactNode {
  if (sections.length === 0) return <p className={styles.hint}>{t('noResults')}</p>;
  return sections.map(({ title, rows }) => (
    <Section key={rows[0]?.id} title={title}>
      <ol>
        {rows.map((match) => (
          <Match key={match.id} match={match} isMine={mine.has(match.home) || mine.has(match.away)} />
        ))}
      </ol>
    </Section>
  ));
}

function Table({ table, mine }: { table: ShownTable; mine: MyNames }): ReactNode {
  return (
    <Section title={table.title}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>#</th>
            {(['name', 'played', 'goals', 'points'] as const).map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ name, rank, played, goals, points, goesOn, moves, footnote }) => (
            <tr key={name} data-mine={mine.has(name) || undefined} data-goes-on={goesOn || undefined}>
              <td>{rank}</td>
              <td>
                {name}
                {footnote}{' '}
                {moves && (
                  <span role="img" aria-label={t(moves)}>
                    {moves === 'up' ? '▲' : '▼'}
                  </span>
                )}
              </td>
              <td>{played}</td>
              <td>{goals}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {table.footnotes.map((note) => (
        <p key={note} className={styles.footnote}>
          {note}
        </p>
      ))}
    </Section>
  );
}

/** After the final places come the tables in which the reader stands. */
export function Standings({ part: { sections }, mine }: { part: ShownStandings; mine: MyNames }): ReactNode {
  if (sections.length === 0) return <p className={styles.hint}>{t('noStandings')}</p>;
  const places = sections.find((section) => !('footnotes' in section));
  const tables = sections.filter((section) => 'footnotes' in section);
  const own = tables.filter(({ rows }) => rows.some(({ name }) => mine.has(name))).reverse();
  return (
    <>
      {places && <Places places={places} mine={mine} />}
      {[...new Set([...own, ...tables])].map((table) => (
        <Table key={tables.indexOf(table)} table={table} mine={mine} />
      ))}
      {tables.some(({ rows }) => rows.some(({ goesOn }) => goesOn)) && <p className={styles.hint}>{t('goesOn')}</p>}
    </>
  );
}
