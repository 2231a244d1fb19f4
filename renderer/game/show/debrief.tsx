import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineUp } from '../../../core/api/matches.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import styles from './debrief.module.css';
import { MedalItem, MedalList } from './medal.tsx';
import { speakerOf } from './speaker.ts';
import { Scouting, Speech } from './speech.tsx';

const MOODS = { won: 'glad', drawn: 'ready', lost: 'sad' } as const;

interface Props {
  lineUp: LineUp;
  winner: Side | null;
  /** Null until the match is stored. */
  matchId: number | null;
}

/** At full time: the computer opponent's word, and what the match has brought a career. */
export function Debrief({ lineUp: { sides, fixtureId }, winner, matchId }: Props): ReactNode {
  const { t } = useTranslation('career');
  const id = useRead('fixtures.get', fixtureId === null ? null : { fixtureId }).data?.careerId;
  const career = useRead('careers.get', id && matchId !== null ? { id } : null).data;
  const speaker = speakerOf(sides);
  if (!speaker) return null;
  const { level, side } = speaker;
  const when = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
  const medals = career?.medals.filter((earned) => earned.matchId === matchId) ?? [];
  return (
    <>
      <div className={styles.debrief}>
        <Portrait level={level} mood={MOODS[when]} />
        <div>
          <Speech level={level} when={when} />
          {career?.opponents.some(({ metIn }) => metIn === matchId) && <Scouting level={level} isKnown />}
        </div>
      </div>
      {medals.length > 0 && (
        <MedalList>
          {medals.map(({ medal }) => (
            <MedalItem key={medal} medal={medal} earned={t('medals.new')} />
          ))}
        </MedalList>
      )}
    </>
  );
}
