import { type ComponentType, type ReactNode, useState } from 'react';
import type { EntrantId } from '../../../../core/club/competitions/entrant.ts';
import { seriesScores, seriesWins } from '../../../../core/club/competitions/views/series-score.ts';
import type { BracketFixture, BracketSection, FixtureView } from '../../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../../core/club/competitions/wording.ts';
import { SIDES, type Side } from '../../../../core/vocabulary.ts';
import { classes } from '../../../ui/classes.ts';
import { isOpen, isSettled, isTeamMeeting } from '../results/fixture-state.ts';
import { useTexts } from '../texts.ts';
import styles from './bracket.module.css';

interface Props {
  section: BracketSection;
  /** Leaves out the rounds before this index. */
  fromRound?: number;
  /** The entrant whose matches are highlighted, unless the pointer is on another. */
  followed?: EntrantId | null;
  /** Makes each match that can take a result a button. */
  onOpen?(fixture: FixtureView): void;
  /** Draws a name. By default it takes one line and is cut short. */
  Name?: ComponentType<{ name: string }>;
}

interface MatchProps extends Pick<Props, 'followed' | 'onOpen' | 'Name'> {
  fixture: BracketFixture;
  onPoint(entrant: EntrantId | null): void;
}

function figureOf(fixture: FixtureView, side: Side): string {
  const { gamePoints, score, absent } = fixture;
  if (absent) return absent === side || absent === 'both' ? '–' : '✓';
  const points = gamePoints ?? seriesWins(fixture);
  if (points) return String(points[side]);
  return `${score?.goals[side] ?? ''}${score?.shootOut ? ` (${score.shootOut[side]})` : ''}`;
}

function Match({ fixture, followed, onOpen, onPoint, Name }: MatchProps): ReactNode {
  const { t, say } = useTexts();
  const { number, status, table, score, scoreText } = fixture;
  const lines = SIDES.map((side) => {
    const { entrantId, seed } = fixture[side];
    const label = sideLabel(fixture, side);
    const isOut = isSettled(fixture) && fixture.winner !== side;
    return (
      <span
        key={side}
        title={say(label)}
        data-followed={(entrantId !== null && entrantId === followed) || undefined}
        onPointerEnter={() => onPoint(entrantId)}
        onPointerLeave={() => onPoint(null)}
        className={classes(
          styles.side,
          fixture.winner === side && styles.winner,
          (isOut || entrantId === null) && styles.faint,
        )}
      >
        {seed !== null && <span className={styles.seed}>{seed}</span>}
        {Name ? <Name name={say(label)} /> : <span className={styles.name}>{say(label)}</span>}
        <span className={styles.figure}>{figureOf(fixture, side)}</span>
      </span>
    );
  });
  const beyondTime = score?.decider === 'extra-time' || score?.decider === 'golden-goal' || status === 'walkover';
  const scores = seriesScores(fixture) ?? (beyondTime && scoreText);
  const caption = [
    number !== null && t('fixture.number', { number }),
    status === 'called' && table !== null && t('matchDay.table', { number: table }),
    scores && say(scores),
  ]
    .filter(Boolean)
    .join(' · ');
  const className = classes(styles.match, status === 'bye' && styles.bye, status === 'called' && styles.called);
  const content = (
    <>
      <span title={caption} className={styles.caption}>
        {caption}
      </span>
      {lines}
    </>
  );
  return onOpen && (isOpen(fixture) || isSettled(fixture) || isTeamMeeting(fixture)) ? (
    <button type="button" className={className} onClick={() => onOpen(fixture)}>
      {content}
    </button>
  ) : (
    <div className={className}>{content}</div>
  );
}

/** One tree of a knockout. Each round shares the same height among its matches, which lines them up. */
export function Bracket({ section, fromRound = 0, followed, ...forMatches }: Props): ReactNode {
  const { say } = useTexts();
  const [pointedAt, setPointedAt] = useState<EntrantId | null>(null);
  const rounds = section.rounds.slice(fromRound);
  return (
    <div className={styles.bracket}>
      {rounds.map(({ name, fixtures, isReseeded }, index) => {
        const before = isReseeded ? 0 : (rounds[index - 1]?.fixtures.length ?? 0);
        const joint = before > fixtures.length ? styles.forked : before > 0 && styles.straight;
        return (
          <div key={fixtures[0]?.id} className={styles.round}>
            {say(name) !== say(section.name) || rounds.length > 1 ? (
              <div className={styles.head}>{say(name)}</div>
            ) : null}
            <ol aria-label={say(name)} className={classes(styles.slots, joint)}>
              {fixtures.map((fixture) => (
                <li key={fixture.id}>
                  <Match fixture={fixture} followed={pointedAt ?? followed} {...forMatches} onPoint={setPointedAt} />
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
