import { type ReactNode, useState } from 'react';
import { useLink } from '../link.ts';
import type { ShownDesk } from '../received.ts';
import { discard } from '../scoring/drafts.ts';
import { Frame } from '../scoring/frame.tsx';
import styles from '../scoring/scoring.module.css';
import { padText as t } from '../texts.ts';
import { ask, useAdmission } from './admission.ts';
import { CheckIn } from './check-in.tsx';
import { Results } from './results.tsx';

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

/** In an event, one competition may still take entries while another is being played. */
function Work({ view }: { view: ShownDesk }): ReactNode {
  const [checksIn, setChecksIn] = useState(!view.isDrawn);
  if (!view.entries) return view.kind === 'desk' ? <Results view={view} /> : <p>{t('desk.drawn')}</p>;
  const hasBoth = view.kind === 'desk' && view.isDrawn;
  return (
    <>
      {hasBoth && (
        <div className={styles.tabs}>
          <button type="button" aria-pressed={!checksIn} onClick={() => setChecksIn(false)}>
            {t('desk.results')}
          </button>
          <button type="button" aria-pressed={checksIn} onClick={() => setChecksIn(true)}>
            {t('desk.checkIn')}
          </button>
        </div>
      )}
      {hasBoth && !checksIn ? <Results view={view} /> : <CheckIn view={view} />}
    </>
  );
}

/** A second desk, or with the check-in code a player's own phone. */
export function Desk(): ReactNode {
  const { view, shutOut } = useLink();
  const { secret, name } = useAdmission();
  const isCheckIn = location.hash !== '';
  const mustAsk = !isCheckIn && (!secret || name !== null || shutOut !== null);
  const desk = view && 'matches' in view && !shutOut && view;
  return (
    <Frame title={t(isCheckIn ? 'desk.checkIn' : 'desk.title')} onDiscard={discard}>
      {mustAsk && <Knocking />}
      {desk && !mustAsk && <Work view={desk} />}
    </Frame>
  );
}
