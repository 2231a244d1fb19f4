import type { ReactNode } from 'react';
import { scoreIn } from '../../core/api/pad-count.ts';
import { useLink } from '../link.ts';
import { padText as t } from '../texts.ts';
import { isEmpty, isIdle, type ScoreDraft, stageOf } from './drafts.ts';
import styles from './scoring.module.css';

type Word = Exclude<ReturnType<typeof stageOf>, 'counting'> | 'unsent' | 'refused' | 'stranded';

/** What there is to say of a draft. A phone that is shut out hears no more news, so it says nothing of what it has sent. */
function useWord(draft: ScoreDraft): Word | null {
  const { view, isOffline, shutOut } = useLink();
  const stage = stageOf(draft);
  if (stage !== 'counting' && stage !== 'sending') return shutOut ? null : stage;
  if (shutOut || isIdle(view)) return isEmpty(draft) ? null : 'stranded';
  if (stage === 'sending') return isOffline ? 'unsent' : 'sending';
  return draft.problem ? 'refused' : null;
}

function ownScore({ match, count, sending }: ScoreDraft): string {
  const { goals, shootOut } = sending?.score ?? { goals: scoreIn(count, match.start), shootOut: null };
  return `${goals.home}:${goals.away}${shootOut ? ` (${shootOut.home}:${shootOut.away})` : ''}`;
}

interface Props {
  draft: ScoreDraft;
  onDiscard(draft: ScoreDraft): void;
}

/** Says what has become of one result. */
export function DraftNotice({ draft, onDiscard }: Props): ReactNode {
  const word = useWord(draft);
  if (!word) return null;
  const { names, sent, result: stored } = draft.match;
  const score = sent?.state === word ? sent.score : ownScore(draft);
  const sentences = [
    t(`fate.${word}`, { result: `${names.home} ${score} ${names.away}` }),
    word === 'refused' && draft.problem,
    stored && word !== 'counted' && word !== 'sending' && t('stored', { stored }),
  ];
  const isUnderWay = word === 'sending' || word === 'waiting';
  return (
    <div className={word === 'counted' ? styles.good : isUnderWay ? undefined : styles.warning}>
      {!isUnderWay && (
        <button type="button" onClick={() => onDiscard(draft)}>
          {t(word === 'counted' || word === 'replaced' ? 'close' : 'discard')}
        </button>
      )}
      {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
    </div>
  );
}
