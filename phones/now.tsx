import type { ReactNode } from 'react';
import styles from './live-page.module.css';
import { Match, type MyNames, Pairing, Places, Section } from './parts.tsx';
import type { ShownCall, ShownNow, ShownTurn } from './received.ts';
import { language, t } from './texts.ts';

const DAY = new Intl.DateTimeFormat(language, { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' });

const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
const versus = ({ home, away }: { home: string; away: string }): string => `${home} ${t('versus')} ${away}`;
const tableOf = ({ table }: ShownCall): string | null => (table === null ? null : t('table', { table }));
const factsOf = ({ title, referee }: ShownCall): string => joined(title, referee && t('referee', { name: referee }));

/** A card's label, headline, pairing and small print. */
function linesOf(turn: ShownTurn): (string | null)[] {
  if (turn.kind === 'placed') return [t('places'), t('yourPlace', { place: turn.place })];
  if (turn.kind === 'later') {
    const { match, title } = turn;
    return [t('yourNext'), match.date ? DAY.format(new Date(match.date)) : t('notCalled'), versus(match), title];
  }
  const details = [versus(turn.call), factsOf(turn.call)];
  if (turn.kind === 'queued') return [t('yourNext'), t('queued', { place: turn.place }), ...details];
  return [t(turn.kind === 'play' ? 'playNow' : 'refereeNow'), tableOf(turn.call), ...details];
}

function MyTurns({ turns }: { turns: readonly ShownTurn[] }): ReactNode {
  if (turns.length === 0) return <p className={styles.hint}>{t('nothingLeft')}</p>;
  return turns.map((turn) => {
    const [label = null, headline, pairing, facts] = linesOf(turn);
    const heading = joined(label, turn.competition);
    return (
      <section key={`${heading} ${headline}`} data-kind={turn.kind} className={styles.turn}>
        <h2>{heading}</h2>
        <strong>{headline}</strong>
        <p>{pairing}</p>
        <small>{facts}</small>
      </section>
    );
  });
}

function Calls({ title, calls }: { title: string; calls: ShownNow['playing'] }): ReactNode {
  if (calls.length === 0) return null;
  return (
    <Section title={title}>
      <ol>
        {calls.map((call) => (
          <Pairing
            key={versus(call)}
            home={call.home}
            away={call.away}
            caption={joined(tableOf(call), call.competition, factsOf(call))}
            isMine={call.isMine ?? false}
          />
        ))}
      </ol>
    </Section>
  );
}

export function Now({ part, mine }: { part: ShownNow; mine: MyNames }): ReactNode {
  return (
    <>
      <div aria-live="polite" className={styles.turns}>
        {mine.size > 0 && <MyTurns turns={part.turns} />}
      </div>
      {part.places.map(({ title, competition, rows }) => (
        <Places key={competition} places={{ title: joined(title, competition), rows }} mine={mine} />
      ))}
      <Calls title={t('playing')} calls={part.playing} />
      <Calls title={t('next')} calls={part.next} />
      {part.matches.length > 0 && (
        <Section title={t('yourMatches')}>
          <ol>
            {part.matches.map((match) => (
              <Match key={match.id} match={match} caption={joined(match.competition, match.title)} isMine={false} />
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
