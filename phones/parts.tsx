import type { ReactNode } from 'react';
import type { BySide, Side } from '../core/vocabulary.ts';
import styles from './live-page.module.css';
import type { ShownGame, ShownMatch, ShownPlaces } from './received.ts';
import { t } from './texts.ts';

/** The reader's name, and those of his pairs and teams. */
export type MyNames = ReadonlySet<string>;

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface PairingProps extends BySide<string> {
  caption?: string;
  score?: string;
  winner?: Side | null;
  isMine: boolean;
  games?: readonly ShownGame[];
}

export function Pairing({ home, away, caption, score, winner, isMine, games = [] }: PairingProps): ReactNode {
  return (
    <li data-mine={isMine || undefined} className={styles.pairing}>
      {caption && <small>{caption}</small>} <span data-won={winner === 'home' || undefined}>{home}</span>{' '}
      {score ? <b>{score}</b> : <i>{t('versus')}</i>} <span data-won={winner === 'away' || undefined}>{away}</span>
      {games.length > 0 && (
        <details>
          <summary>{t('games', { count: games.length })}</summary>
          <ol>
            {games.map((game) => (
              <Pairing key={game.id} {...game} score={game.score ?? undefined} isMine={false} />
            ))}
          </ol>
        </details>
      )}
    </li>
  );
}

export function Match({ match, ...rest }: { match: ShownMatch; caption?: string; isMine: boolean }): ReactNode {
  const { home, away, score, winner, games } = match;
  return <Pairing home={home} away={away} score={score ?? undefined} winner={winner} games={games} {...rest} />;
}

export function Places({ places: { title, rows }, mine }: { places: ShownPlaces; mine: MyNames }): ReactNode {
  return (
    <Section title={title}>
      <ol>
        {rows.map(({ rank, name }) => (
          <li key={name} data-mine={mine.has(name) || undefined} className={styles.place}>
            <b>{rank}</b> {name}
          </li>
        ))}
      </ol>
    </Section>
  );
}
