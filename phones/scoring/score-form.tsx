import { type ReactNode, useState } from 'react';
import { MOST_FOULS, type RunningScore } from '../../core/api/phone-link.ts';
import { type Decider, FOUL_KINDS, leaderOf, SIDES, type Side } from '../../core/vocabulary.ts';
import { foulName, padText as t } from '../texts.ts';
import { NO_SCORE, type ScoreDraft, submit } from './drafts.ts';
import { focus, GoalCounter } from './goal-counter.tsx';
import styles from './scoring.module.css';

interface Props {
  draft: ScoreDraft;
  /** At a desk the goals are typed. */
  autoFocus?: boolean;
  onCount(count: RunningScore): void;
  onSent?(): void;
}

function Fouls({ draft: { match, count }, side, onCount }: Props & { side: Side }): ReactNode {
  const add = (chosen: string): void => {
    const kind = FOUL_KINDS.find((one) => one === chosen);
    if (kind && count.fouls.length < MOST_FOULS) onCount({ ...count, fouls: [...count.fouls, { side, kind }] });
  };
  const own = count.fouls.filter((foul) => foul.side === side);
  return (
    <div className={styles.fouls}>
      <select
        aria-label={t('foulBy', { name: match.names[side] })}
        value=""
        onChange={({ target }) => add(target.value)}
      >
        <option value="">{t('foul')}</option>
        {FOUL_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {foulName(kind)}
          </option>
        ))}
      </select>
      {FOUL_KINDS.map((kind) => {
        const [one, ...others] = own.filter((foul) => foul.kind === kind);
        const takeBack = (): void => onCount({ ...count, fouls: count.fouls.filter((foul) => foul !== one) });
        return (
          one && (
            <button key={kind} type="button" title={t('noFoul', { foul: foulName(kind) })} onClick={takeBack}>
              <b>{others.length + 1}</b> {foulName(kind)} <span aria-hidden>✕</span>
            </button>
          )
        );
      })}
    </div>
  );
}

/** Shows the result once more before it is sent, and asks for the decider if the match needs one. */
function LastLook({ draft, onBack, onSent }: Pick<Props, 'draft' | 'onSent'> & { onBack(): void }): ReactNode {
  const { match, count } = draft;
  const [chosen, setChosen] = useState<Decider>('regular-time');
  const [shootOut, setShootOut] = useState(NO_SCORE.goals);
  const lead = Math.abs(count.goals.home - count.goals.away);
  const isShootOut = match.needsWinner && lead === 0;
  const deciders: Decider[] = ['regular-time', 'extra-time', ...(lead === 1 ? ['golden-goal' as const] : [])];
  const score = {
    goals: count.goals,
    decider: isShootOut ? 'shoot-out' : chosen,
    shootOut: isShootOut ? shootOut : null,
  };
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit(draft, score);
        onSent?.();
      }}
    >
      <p className={styles.result}>
        <span>{match.names.home}</span>{' '}
        <b>
          {count.goals.home}:{count.goals.away}
        </b>{' '}
        <span>{match.names.away}</span>
      </p>
      {isShootOut && (
        <>
          <p>{t('deciders.shoot-out')}</p>
          <div className={styles.sides}>
            {SIDES.map((side) => (
              <div key={side}>
                <GoalCounter
                  name={match.names[side]}
                  label={t('penalties', { name: match.names[side] })}
                  goals={shootOut[side]}
                  onChange={(goals) => setShootOut({ ...shootOut, [side]: goals })}
                />
              </div>
            ))}
          </div>
        </>
      )}
      {match.needsWinner && !isShootOut && (
        <fieldset className={styles.deciders}>
          <legend>{t('decided')}</legend>
          {deciders.map((decider) => (
            <label key={decider}>
              <input type="radio" name="decider" checked={decider === chosen} onChange={() => setChosen(decider)} />
              {t(`deciders.${decider}`)}
            </label>
          ))}
        </fieldset>
      )}
      <button ref={focus} type="submit" disabled={isShootOut && !leaderOf(shootOut)} className={styles.main}>
        {t('send')}
      </button>
      <button type="button" onClick={onBack}>
        {t('back')}
      </button>
    </form>
  );
}

export function ScoreForm(props: Props): ReactNode {
  const { draft, autoFocus, onCount, onSent } = props;
  const { match, count, problem } = draft;
  const [isOver, setIsOver] = useState(false);
  if (isOver) return <LastLook draft={draft} onBack={() => setIsOver(false)} onSent={onSent} />;
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        // This stores the draft even at 0:0, in case the match leaves the table before it is sent.
        onCount(count);
        setIsOver(true);
      }}
    >
      {problem && (
        <p role="alert" className={styles.warning}>
          {problem}
        </p>
      )}
      <div className={styles.sides}>
        {SIDES.map((side) => (
          <div key={side}>
            <GoalCounter
              name={match.names[side]}
              label={t('goals', { name: match.names[side] })}
              goals={count.goals[side]}
              autoFocus={autoFocus && side === 'home'}
              onChange={(goals) => onCount({ ...count, goals: { ...count.goals, [side]: goals } })}
            />
            <Fouls {...props} side={side} />
          </div>
        ))}
      </div>
      <button type="submit" className={styles.main}>
        {t('finish')}
      </button>
    </form>
  );
}
