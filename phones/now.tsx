import type { ReactNode } from 'react';
import styles from './live-page.module.css';
import { involves, type MyTurn, playsIn, type Reader, turnsOf } from './my-turn.ts';
import { Matches, nameOf, Pairing, Section, titleOf } from './parts.tsx';
import type { ShownCall, ShownView } from './received.ts';
import { t } from './texts.ts';

const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
const versus = (home: string, away: string): string => `${home} ${t('versus')} ${away}`;
const tableOf = ({ table }: ShownCall): string | null => (table === null ? null : t('table', { table }));
const factsOf = ({ title, referee }: ShownCall): string =>
  joined(title, referee && t('referee', { name: referee.name }));

/** A card's label, headline, pairing and small print. */
function linesOf(view: ShownView, turn: MyTurn): (string | null)[] {
  if (turn.kind === 'placed') return [t('places'), t('yourPlace', { place: turn.place })];
  if (turn.kind === 'later') {
    const { match } = turn;
    const pairing = versus(nameOf(view, match.home), nameOf(view, match.away));
    return [t('yourNext'), t('notCalled'), pairing, titleOf(view, match)];
  }
  const { call } = turn;
  const details = [versus(call.names.home, call.names.away), factsOf(call)];
  if (turn.kind === 'queued') return [t('yourNext'), t('queued', { place: turn.place }), ...details];
  return [t(turn.kind === 'play' ? 'playNow' : 'refereeNow'), tableOf(call), ...details];
}

function MyTurns({ view, me }: { view: ShownView; me: Reader }): ReactNode {
  const turns = turnsOf(view, me);
  if (turns.length === 0) return <p className={styles.hint}>{t('nothingLeft')}</p>;
  return turns.map((turn) => {
    const [label, headline, pairing, facts] = linesOf(view, turn);
    return (
      <section key={`${label} ${headline}`} data-kind={turn.kind} className={styles.turn}>
        <h2>{label}</h2>
        <strong>{headline}</strong>
        <p>{pairing}</p>
        <small>{facts}</small>
      </section>
    );
  });
}

function Calls({ title, calls, me }: { title: string; calls: readonly ShownCall[]; me?: Reader }): ReactNode {
  if (calls.length === 0) return null;
  return (
    <Section title={title}>
      <ol>
        {calls.map((call) => (
          <Pairing
            key={call.id}
            home={call.names.home}
            away={call.names.away}
            caption={joined(tableOf(call), factsOf(call))}
            isMine={playsIn(call, me)}
          />
        ))}
      </ol>
    </Section>
  );
}

export function Now({ view, me }: { view: ShownView; me: Reader | undefined }): ReactNode {
  const mine = view.matches.filter((match) => involves(match, me?.id));
  return (
    <>
      <div aria-live="polite" className={styles.turns}>
        {me && <MyTurns view={view} me={me} />}
      </div>
      {view.places.length > 0 && (
        <Section title={t('places')}>
          <ol>
            {view.places.map(({ place, entrantId }) => (
              <li key={entrantId} data-mine={entrantId === me?.id || undefined} className={styles.place}>
                <b>{place}</b> {nameOf(view, entrantId)}
              </li>
            ))}
          </ol>
        </Section>
      )}
      <Calls title={t('playing')} calls={view.playing} me={me} />
      <Calls title={t('next')} calls={view.next} me={me} />
      {mine.length > 0 && (
        <Section title={t('yourMatches')}>
          <Matches view={view} matches={mine} withTitles />
        </Section>
      )}
    </>
  );
}
