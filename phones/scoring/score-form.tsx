import type { ReactNode } from 'react';
import { amountOf, foulsIn, goalsIn, MOST_FOULS, scoreIn, withAmount, withGoals } from '../../core/api/pad-count.ts';
import type { Score } from '../../core/club/competitions/score.ts';
import { bySide, type Decider, FOUL_KINDS, type FoulKind, leaderOf, SIDES, type Side } from '../../core/vocabulary.ts';
import { focus } from '../focus.ts';
import { foulName, padText as t } from '../texts.ts';
import { type ScoreDraft, submit } from './drafts.ts';
import { GoalCounter } from './goal-counter.tsx';
import styles from './scoring.module.css';
import { TypedScore } from './typed-score.tsx';

interface Props {
  draft: ScoreDraft;
  /** At a desk the score can be typed. */
  isTyped?: boolean;
  onChange(draft: ScoreDraft): void;
  onSent?(): void;
}

function Fouls({ draft, side, onChange }: Props & { side: Side }): ReactNode {
  const { match, count } = draft;
  const foulsOf = (kind: FoulKind): number => amountOf(count, `${kind} ${side}`);
  const step = (kind: FoulKind, by: number): void =>
    onChange({ ...draft, count: withAmount(count, `${kind} ${side}`, foulsOf(kind) + by) });
  const add = (chosen: string): void => {
    const kind = FOUL_KINDS.find((one) => one === chosen);
    if (kind && foulsIn(count).length < MOST_FOULS) step(kind, 1);
  };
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
      {FOUL_KINDS.filter(foulsOf).map((kind) => (
        <button key={kind} type="button" title={t('noFoul', { foul: foulName(kind) })} onClick={() => step(kind, -1)}>
          <b>{foulsOf(kind)}</b> {foulName(kind)} <span aria-hidden>✕</span>
        </button>
      ))}
    </div>
  );
}

/** Both sides' goals with their fouls, or their goals in the shoot-out. */
function Counters({ what, ...props }: Props & { what: 'goal' | 'shoot-out' }): ReactNode {
  const { draft, onChange } = props;
  const { match, count } = draft;
  const given = bySide((side) => (what === 'goal' && match.start?.[side]) || 0);
  return (
    <div className={styles.sides}>
      {SIDES.map((side) => (
        <div key={side}>
          <GoalCounter
            name={match.names[side]}
            label={t(what === 'goal' ? 'goals' : 'penalties', { name: match.names[side] })}
            goals={given[side] + amountOf(count, `${what} ${side}`)}
            least={given[side]}
            onChange={(goals) =>
              onChange({ ...draft, count: withAmount(count, `${what} ${side}`, goals - given[side]) })
            }
          />
          {what === 'goal' && <Fouls {...props} side={side} />}
        </div>
      ))}
    </div>
  );
}

function scoreOf({ match, count, decider = 'regular-time' }: ScoreDraft): Score {
  const goals = scoreIn(count, match.start);
  if (!match.needsWinner || leaderOf(goals)) return { goals, decider, shootOut: null };
  return { goals, decider: 'shoot-out', shootOut: goalsIn(count, 'shoot-out') };
}

/** Shows the result once more before it is sent, and asks for the decider if the match needs one. */
function LastLook(props: Props): ReactNode {
  const { draft, isTyped, onChange, onSent } = props;
  const { match, count } = draft;
  const score = scoreOf(draft);
  const { goals, shootOut } = score;
  const mayBeGolden = Math.abs(goals.home - goals.away) === 1 || score.decider === 'golden-goal';
  const deciders: Decider[] = ['regular-time', 'extra-time', ...(mayBeGolden ? ['golden-goal' as const] : [])];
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
          {goals.home}:{goals.away}
        </b>{' '}
        <span>{match.names.away}</span>
      </p>
      {shootOut && <p>{t('deciders.shoot-out')}</p>}
      {shootOut && isTyped && (
        <TypedScore
          label={t('shootOut')}
          goals={shootOut}
          needsWinner={false}
          onScore={(typed) => onChange({ ...draft, count: withGoals(count, typed.goals, 'shoot-out') })}
        />
      )}
      {shootOut && <Counters {...props} what="shoot-out" />}
      {match.needsWinner && !shootOut && (
        <fieldset className={styles.deciders}>
          <legend>{t('decided')}</legend>
          {deciders.map((decider) => (
            <label key={decider}>
              <input
                type="radio"
                name="decider"
                checked={decider === score.decider}
                onChange={() => onChange({ ...draft, decider })}
              />
              {t(`deciders.${decider}`)}
            </label>
          ))}
        </fieldset>
      )}
      <button ref={focus} type="submit" disabled={shootOut !== null && !leaderOf(shootOut)} className={styles.main}>
        {t('send')}
      </button>
      <button type="button" onClick={() => onChange({ ...draft, isEnded: false })}>
        {t('back')}
      </button>
    </form>
  );
}

export function ScoreForm(props: Props): ReactNode {
  const { draft, isTyped, onChange } = props;
  if (draft.isEnded) return <LastLook {...props} />;
  const { start } = draft.match;
  const scored = (goals: Score['goals']): Score['goals'] => bySide((side) => goals[side] - (start?.[side] ?? 0));
  const take = ({ goals, decider, shootOut }: Score): void =>
    onChange({
      ...draft,
      count: withGoals(withGoals(draft.count, scored(goals)), shootOut ?? { home: 0, away: 0 }, 'shoot-out'),
      decider: shootOut ? undefined : decider,
    });
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onChange({ ...draft, isEnded: true });
      }}
    >
      {start && <p className={styles.soft}>{t('start', { ...start })}</p>}
      {isTyped && (
        <TypedScore
          label={t('score')}
          goals={scoreIn(draft.count, start)}
          needsWinner={draft.match.needsWinner}
          onScore={take}
        />
      )}
      <Counters {...props} what="goal" />
      <button type="submit" className={styles.main}>
        {t('finish')}
      </button>
    </form>
  );
}
