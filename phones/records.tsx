import { type ReactNode, useState } from 'react';
import { isToCome } from '../core/api/live-page.ts';
import styles from './live-page.module.css';
import { Matches, nameOf, Section, titleOf } from './parts.tsx';
import type { ShownMatch, ShownView } from './received.ts';
import { t } from './texts.ts';

const RESULTS_AT_A_TIME = 100;

interface Props {
  view: ShownView;
  myId: number | undefined;
}

/** The latest round first. */
export function Results({ view, myId }: Props): ReactNode {
  const [shown, setShown] = useState(RESULTS_AT_A_TIME);
  const settled = view.matches.filter((match) => !isToCome(match) || match.games?.length);
  if (settled.length === 0) return <p className={styles.hint}>{t('noResults')}</p>;
  const rounds = new Map<string, ShownMatch[]>();
  for (const match of settled.slice(-shown)) {
    const title = titleOf(view, match);
    rounds.set(title, [...(rounds.get(title) ?? []), match]);
  }
  return (
    <>
      {[...rounds].reverse().map(([title, matches]) => (
        <Section key={title} title={title}>
          <Matches view={view} matches={matches} myId={myId} />
        </Section>
      ))}
      {settled.length > shown && (
        <button type="button" className={styles.more} onClick={() => setShown(shown + RESULTS_AT_A_TIME)}>
          {t('more')}
        </button>
      )}
    </>
  );
}

/** The tables in which the reader stands come first. */
export function Standings({ view, myId }: Props): ReactNode {
  if (view.tables.length === 0) return <p className={styles.hint}>{t('noStandings')}</p>;
  const mine = view.tables.filter(({ rows }) => rows.some(({ entrantId }) => entrantId === myId)).reverse();
  return (
    <>
      {[...new Set([...mine, ...view.tables])].map((table) => (
        <Section key={view.tables.indexOf(table)} title={table.name}>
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
              {table.rows.map(({ entrantId, rank, played, goals, points, goesOn, moves, footnote }) => (
                <tr key={entrantId} data-mine={entrantId === myId || undefined} data-goes-on={goesOn || undefined}>
                  <td>{rank}</td>
                  <td>
                    {nameOf(view, entrantId)}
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
      ))}
      {view.tables.some(({ rows }) => rows.some(({ goesOn }) => goesOn)) && (
        <p className={styles.hint}>{t('goesOn')}</p>
      )}
    </>
  );
}
