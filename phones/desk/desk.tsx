import { type ReactNode, useEffect, useState } from 'react';
import { send, useLink } from '../link.ts';
import type { ShownDesk, ShownOffer } from '../received.ts';
import { discard, keep, NO_SCORE, useDrafts } from '../scoring/drafts.ts';
import { Frame } from '../scoring/frame.tsx';
import { focus } from '../scoring/goal-counter.tsx';
import { ScoreForm } from '../scoring/score-form.tsx';
import styles from '../scoring/scoring.module.css';
import { padText as t } from '../texts.ts';
import { ask, useAdmission } from './admission.ts';

const TYPING_MS = 150;

function Knocking(): ReactNode {
  const code = useAdmission((admission) => admission.code);
  const [name, setName] = useState('');
  if (code)
    return (
      <>
        <p className={styles.result}>{code}</p>
        <p>{t('desk.code')}</p>
      </>
    );
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        ask(name);
      }}
    >
      <label className={styles.field}>
        {t('desk.name')}
        <input required maxLength={40} value={name} onChange={({ target }) => setName(target.value)} />
      </label>
      <button type="submit" className={styles.main}>
        {t('desk.ask')}
      </button>
    </form>
  );
}

function noteOn({ table, title, result, sent }: ShownOffer, isUnsent: boolean): string {
  const state = isUnsent ? t('desk.unsent') : sent && t(sent.state, { result: sent.score });
  return [table && t('table', { table }), title, result, state].filter(Boolean).join(' · ');
}

function Lists({ view, onChoose }: { view: ShownDesk; onChoose(match: ShownOffer): void }): ReactNode {
  const isOffline = useLink((link) => link.isOffline);
  const { drafts } = useDrafts();
  const [text, setText] = useState('');
  const [isEntered, setIsEntered] = useState(false);
  const isCurrent = view.text === text;
  useEffect(() => {
    if (isCurrent || isOffline) return;
    const timer = setTimeout(() => send({ type: 'find', text }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, isCurrent, isOffline]);

  const isDrafted = ({ ticket }: ShownOffer): boolean => drafts.some(({ match }) => match.ticket === ticket);
  const unsent = drafts.flatMap(({ match, sending }) => (sending || text ? [] : match));
  const isSending = ({ ticket }: ShownOffer): boolean =>
    drafts.some((one) => one.sending && one.match.ticket === ticket);
  const matches = [...unsent, ...view.matches.filter((match) => (text ? !isSending(match) : !isDrafted(match)))];
  const entries = view.entries ?? [];
  const checkIn = (entryId: number, present: boolean): void => send({ type: 'check-in', entryId, present });
  // Enter waits for the list that answers the typed text, and acts only if that holds exactly one match or person.
  useEffect(() => {
    if (!isEntered || !isCurrent) return;
    setIsEntered(false);
    const [match] = matches;
    const [entry, ...others] = entries.filter(({ present }) => !present);
    if (match && matches.length === 1) onChoose(match);
    if (entry && others.length === 0 && text) {
      checkIn(entry.id, true);
      if (view.kind === 'desk') setText('');
    }
  });

  if (view.kind === 'check-in' && !view.entries) return <p>{t('desk.drawn')}</p>;
  return (
    <>
      <label className={styles.field}>
        {t(view.entries ? (view.kind === 'desk' ? 'desk.checkIn' : 'desk.yourName') : 'desk.find')}
        <input
          ref={focus}
          type="search"
          maxLength={80}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key }) => setIsEntered(key === 'Enter')}
        />
      </label>
      {isCurrent && text && matches.length + entries.length === 0 && <p className={styles.soft}>{t('desk.nothing')}</p>}
      <ul className={styles.list}>
        {matches.map((match) => (
          <li key={match.ticket}>
            <button type="button" onClick={() => onChoose(match)}>
              <b>{`${match.names.home} – ${match.names.away}`}</b> <small>{noteOn(match, isDrafted(match))}</small>
            </button>
          </li>
        ))}
        {entries.map(({ id, name, club, present }) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={present}
              disabled={isOffline || (present && view.kind !== 'desk')}
              onClick={() => checkIn(id, !present)}
            >
              <b>{name}</b>{' '}
              <small>{[club, t(present ? 'desk.present' : 'desk.here')].filter(Boolean).join(' · ')}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Entering({ match, onDone }: { match: ShownOffer; onDone(): void }): ReactNode {
  const draft = useDrafts(({ drafts }) => drafts.find((one) => one.match.ticket === match.ticket));
  const leave = (): void => {
    discard(match.ticket);
    onDone();
  };
  return (
    <>
      <p className={styles.soft}>{noteOn(match, false)}</p>
      <ScoreForm
        autoFocus
        draft={draft ?? { match, count: NO_SCORE }}
        onCount={(count) => keep({ match, count })}
        onSent={onDone}
      />
      <button type="button" onClick={leave}>
        {t('discard')}
      </button>
    </>
  );
}

/** A second desk, or with the check-in code a player's own phone. */
export function Desk(): ReactNode {
  const { view, shutOut } = useLink();
  const { secret, name } = useAdmission();
  const [match, setMatch] = useState<ShownOffer | null>(null);
  const isCheckIn = location.hash !== '';
  const mustAsk = !isCheckIn && (!secret || name !== null || shutOut !== null);
  const desk = view && 'matches' in view && !shutOut && view;
  return (
    <Frame title={t(isCheckIn ? 'desk.checkIn' : 'desk.title')}>
      {mustAsk && <Knocking />}
      {desk &&
        !mustAsk &&
        (match ? <Entering match={match} onDone={() => setMatch(null)} /> : <Lists view={desk} onChoose={setMatch} />)}
    </Frame>
  );
}
