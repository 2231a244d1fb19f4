import type { ReactNode } from 'react';
import type { BySide, Side } from '../core/vocabulary.ts';
import styles from './live-page.module.css';
import { involves } from './my-turn.ts';
import type { ShownGame, ShownMatch, ShownView } from './received.ts';
import { t } from './texts.ts';

export function nameOf({ entrants }: ShownView, side: number | string): string {
  return typeof side === 'number' ? (entrants.find(({ id }) => id === side)?.name ?? '') : side;
}

export function titleOf({ titles }: ShownView, match: ShownMatch): string {
  return titles[match.title] ?? '';
}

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

interface ListProps {
  view: ShownView;
  matches: readonly ShownMatch[];
  /** Whose matches are marked. */
  myId?: number;
  withTitles?: boolean;
}

export function Matches({ view, matches, myId, withTitles }: ListProps): ReactNode {
  return (
    <ol>
      {matches.map((match) => (
        <Pairing
          key={match.id}
          home={nameOf(view, match.home)}
          away={nameOf(view, match.away)}
          caption={withTitles ? titleOf(view, match) : undefined}
          score={match.score ?? undefined}
          winner={match.winner}
          games={match.games}
          isMine={involves(match, myId)}
        />
      ))}
    </ol>
  );
}
