import { type KeyboardEvent, type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { winnerOf, withHandicaps } from '../../../../core/club/competitions/score.ts';
import { readScore } from '../../../../core/club/competitions/typed-score.ts';
import type { FixtureView } from '../../../../core/club/competitions/views/types.ts';
import { markedScoreText } from '../../../../core/club/competitions/wording.ts';
import { withStart } from '../../../../core/game/rules/handicap.ts';
import { errorText } from '../../../locales/language.ts';
import { classes } from '../../../ui/classes.ts';
import { toast } from '../../../ui/toast.tsx';
import { useTexts } from '../texts.ts';
import { openResult } from './result-dialog.tsx';
import styles from './results.module.css';
import { focusNeighbour, pairingKey, restFocus } from './score-focus.tsx';
import { useEnterResult } from './use-enter-result.ts';

interface Props {
  fixture: FixtureView;
  /** Called after Enter. It may move the focus, and returns whether it did. If not, the next score field gets it. */
  onDone?(): boolean;
}

/** Shows how the typed text is understood, before Enter stores it. */
function useReading(fixture: FixtureView, typed: string): string | undefined {
  const { t, say, sides } = useTexts();
  const seriesText = useTranslation('series').t;
  const score = readScore(typed, fixture.needsWinner);
  if (!score) return undefined;
  const winner = winnerOf(score);
  const words = { score: say(markedScoreText(withHandicaps(score, withStart(fixture.start)))) };
  if (winner) {
    const name = sides(fixture)[winner];
    return t(fixture[winner].players.length > 1 ? 'result.wins_pair' : 'result.wins', { ...words, name });
  }
  if (fixture.series?.replays && !fixture.needsWinner) return seriesText('level', words);
  return t(fixture.needsWinner ? 'result.toShootOut' : 'result.drawn', words);
}

function Field({ fixture, onDone }: Props): ReactNode {
  const { t, sides } = useTexts();
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const { enter, error, isPending } = useEnterResult(fixture);
  const noteId = useId();
  const reading = useReading(fixture, typed);
  const refusal = error && errorText(error);
  const fault = tried && (reading ? refusal : t('result.unreadable'));
  const note = fault || reading;

  const input = useRef<HTMLInputElement>(null);
  const isEntered = useRef(false);
  const matchLeft = useTranslation('hall').t('matchLeft');
  const onRemove = useEffectEvent((field: HTMLInputElement): void => {
    if (document.activeElement !== field || isEntered.current) return;
    restFocus(field);
    if (typed) toast(matchLeft, { tone: 'warning' });
  });
  useLayoutEffect(() => {
    const field = input.current;
    return () => void (field && onRemove(field));
  }, []);

  const type = (text: string): void => {
    setTyped(text);
    setTried(false);
  };
  const submit = async (field: HTMLInputElement): Promise<void> => {
    const score = readScore(typed, fixture.needsWinner);
    setTried(true);
    if (!score) return;
    // The focus moves before the answer comes, so that no key of the next result is lost.
    if (!onDone?.()) focusNeighbour(field, 1);
    if (fixture.needsWinner && !winnerOf(score)) {
      type('');
      openResult(fixture.id, { ...score, decider: 'shoot-out' });
      return;
    }
    isEntered.current = true;
    if (await enter(score)) return;
    isEntered.current = false;
    field.focus();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget } = event;
    if (key === 'Escape' && typed !== '') type('');
    else if (key === 'ArrowDown' || key === 'ArrowUp') focusNeighbour(currentTarget, key === 'ArrowDown' ? 1 : -1);
    else if (key !== 'Enter') return;
    else if (typed.trim() === '') openResult(fixture.id);
    else if (!isPending) void submit(currentTarget);
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <span className={styles.entry}>
      <input
        ref={input}
        data-score
        aria-label={t('result.field', sides(fixture))}
        aria-describedby={note ? noteId : undefined}
        aria-invalid={Boolean(fault)}
        autoComplete="off"
        placeholder="– : –"
        readOnly={isPending}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
      />
      {note && (
        <span
          id={noteId}
          role={fault ? 'alert' : undefined}
          className={classes(styles.note, Boolean(fault) && styles.fault)}
        >
          {note}
        </span>
      )}
    </span>
  );
}

/** A whole result in one box: two digits and Enter. The box goes with its pairing, and so does what was typed in it. */
export const ScoreField = (props: Props): ReactNode => <Field key={pairingKey(props.fixture)} {...props} />;
