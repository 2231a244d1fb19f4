import type { ReactNode } from 'react';
import type { RunningScore } from '../../core/api/phone-link.ts';
import { send, useLink } from '../link.ts';
import { discard, keep, NO_SCORE, type ScoreDraft, useDrafts } from '../scoring/drafts.ts';
import { Frame } from '../scoring/frame.tsx';
import { ScoreForm } from '../scoring/score-form.tsx';
import styles from '../scoring/scoring.module.css';
import { padText as t } from '../texts.ts';
import { Clock } from './clock.tsx';

function Match({ draft, hasLeft }: { draft: ScoreDraft; hasLeft: boolean }): ReactNode {
  const { match } = draft;
  const onCount = (count: RunningScore): void => {
    keep({ match, count });
    send({ type: 'score', ticket: match.ticket, score: count });
  };
  return (
    <>
      <p className={styles.soft}>{match.title}</p>
      {hasLeft && <p className={styles.warning}>{t('elsewhere')}</p>}
      {match.sent?.state === 'dismissed' && !hasLeft && (
        <p className={styles.warning}>{t(match.sent.state, { result: match.sent.score })}</p>
      )}
      <ScoreForm key={match.ticket} draft={draft} onCount={onCount} />
      {hasLeft && (
        <button type="button" onClick={() => discard(match.ticket)}>
          {t('discard')}
        </button>
      )}
    </>
  );
}

/** A match that was counted on this phone stays on screen even after it has left the table, so that no score is lost. */
export function Pad(): ReactNode {
  const view = useLink((link) => link.view);
  const { drafts, receipt } = useDrafts();
  const pad = view?.kind === 'pad' ? view : null;
  const atTable = pad?.match && { match: pad.match, count: pad.score ?? NO_SCORE };
  const sent = pad?.match?.sent;
  const isWaiting = sent?.state === 'waiting';
  // The next match waits for a tap, so that a double tap on Send does not score a goal in it.
  const isCounted = receipt?.state === 'counted';
  const draft: ScoreDraft | null | undefined = drafts[0] ?? (isWaiting || isCounted ? null : atTable);
  const hasLeft = view !== null && draft?.match.ticket !== pad?.match?.ticket;
  return (
    <Frame title={pad ? t('table', { table: pad.table }) : 'Tipp Club'} beside={pad && <Clock clock={pad.clock} />}>
      {draft && !draft.sending && <Match draft={draft} hasLeft={hasLeft} />}
      {!draft && isWaiting && !receipt && <p>{t('waiting', { result: sent.score })}</p>}
      {!draft && isCounted && atTable && (
        <button type="button" className={styles.main} onClick={() => useDrafts.setState({ receipt: null })}>
          {t('next', { home: atTable.match.names.home, away: atTable.match.names.away })}
        </button>
      )}
      {!draft && pad && !pad.match && <p className={styles.soft}>{t('free')}</p>}
    </Frame>
  );
}
