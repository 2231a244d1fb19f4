import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isStorable, type LineUp, membersOf, sideName } from '../../../core/api/matches.ts';
import type { Rivalry } from '../../../core/club/views.ts';
import { KITS, type KitName } from '../../../core/kit.ts';
import { bySide, type Side } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { useSay } from '../../locales/language.ts';
import { SHIRT_OUTLINE } from '../../ui/kit.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import { kitColours } from '../play/hud/kit-colours.ts';
import styles from './opening-card.module.css';
import { speakerOf } from './speaker.ts';
import { Speech } from './speech.tsx';

/** A longer name is set smaller. */
const LARGE_LETTERS = 15;

function Strip({ kit }: { kit: KitName }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 1.5 20 24.5" className={styles.strip}>
      <path d="M5 17.5h10l1 7.5h-5.2l-.8-3-.8 3H4z" fill={KITS[kit].shorts} />
      <path d={SHIRT_OUTLINE} fill={KITS[kit].shirt} />
    </svg>
  );
}

function RecordLine({ played, won, drawn, lost, latest }: Rivalry): ReactNode {
  const { t } = useTranslation('show');
  const say = useSay();
  if (!latest) return <p className={styles.record}>{t('opening.first')}</p>;
  const tally = (count: number, key: 'wins' | 'draws'): ReactNode => (
    <span>
      <b>{count}</b> {t(`opening.${key}`, { count })}
    </span>
  );
  return (
    <p className={styles.record}>
      {tally(won, 'wins')} {tally(drawn, 'draws')} {tally(lost, 'wins')}{' '}
      <small>{`${t('opening.record', { count: played })} · ${t('opening.last', { score: say(latest) })}`}</small>
    </p>
  );
}

/** Who plays, in which kits, and how they have done against each other. Guests have no record. */
export function OpeningCard({ lineUp: { sides, fixtureId } }: { lineUp: LineUp }): ReactNode {
  const { t } = useTranslation(['show', 'career']);
  const say = useSay();
  const found = useRead('fixtures.get', fixtureId === null ? null : { fixtureId }).data;
  const players = bySide((side) => membersOf(sides[side]).flatMap(({ playerId }) => playerId ?? []));
  const isKnown = isStorable(sides) && (fixtureId === null || found);
  const rivalry = useRead('players.rivalry', isKnown ? { players, careerId: found?.careerId } : null).data;
  const occasion = found?.careerId ? t('career:title') : found?.competitionName;
  const speaker = speakerOf(sides);
  const face = ({ computer, kit }: LineUp['sides'][Side]): ReactNode =>
    computer ? <Portrait level={computer} /> : <Strip kit={kit} />;
  const team = (side: Side): ReactNode => (
    <span className={styles.team} style={kitColours(sides[side].kit)}>
      {face(sides[side])}
      <span data-long={sideName(sides[side]).length > LARGE_LETTERS} className={styles.names}>
        {membersOf(sides[side]).map(({ name }, index) => (
          <span key={index} dir="auto">
            {name}
          </span>
        ))}
      </span>
    </span>
  );
  return (
    <section aria-label={t('opening.title')} className={styles.card}>
      {found && <p className={styles.occasion}>{`${occasion} · ${say(found.fixture.title)}`}</p>}
      <h2>
        {team('home')} <span className={styles.against}>{t('opening.against')}</span> {team('away')}
      </h2>
      {speaker && <Speech level={speaker.level} when="before" points="down" className={styles[speaker.side]} />}
      {rivalry && <RecordLine {...rivalry} />}
    </section>
  );
}
