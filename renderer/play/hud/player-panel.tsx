import { Bot, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action, Device } from '../../../core/api/play-settings.ts';
import type { MatchView } from '../../../core/match/view.ts';
import { otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { isAtStop } from '../../input/seat.ts';
import { classes } from '../../ui/classes.ts';
import { useLive, useLiveState } from '../live/live-state.ts';
import { BallChip } from './ball-chip.tsx';
import { Gauges } from './gauges.tsx';
import { kitColours } from './kit-colours.ts';
import styles from './panel.module.css';
import { PointerButtons } from './pointer-buttons.tsx';
import { HINTS, hidesTurn, hintsFor, isAttacking, isWarning, taskOf } from './prompts.ts';

const LAST_SECONDS = 3;

/** The keys that a side has for some actions. */
export function ActionKeys({ side, actions }: { side: Side; actions: readonly Action[] }): ReactNode {
  const { device } = useLive().seats[side];
  return device && <KeyCaps device={device} actions={actions} />;
}

/** The defender's time runs on the defender's panel, the shot clock on the attacker's. */
function secondsLeft({ countdown, turn, phase }: MatchView, side: Side): number | null {
  if (!countdown || !turn) return null;
  return (phase === 'wait' ? otherSide(turn.side) : turn.side) === side ? Math.ceil(countdown.left) : null;
}

function KeyHints({ side, device }: { side: Side; device: Device }): ReactNode {
  const { t } = useTranslation('play');
  const hints = useLiveState(({ view, players }) => hintsFor(view, side, players[side]));
  if (device === 'pointer') return <PointerButtons side={side} hints={hints} />;
  return (
    <ul className={styles.hints}>
      {hints.map((hint) => (
        <li key={hint}>
          <KeyCaps device={device} actions={HINTS[hint]} /> {t(`hints.${hint}`)}
        </li>
      ))}
    </ul>
  );
}

function Heading({ side, secret }: { side: Side; secret: boolean }): ReactNode {
  const { t } = useTranslation(['play', 'common']);
  const { name, computer } = useLive().seats[side];
  const { task, advice, seconds, colour } = useLiveState(({ view, players }) => ({
    task: taskOf(view, side, players[side]),
    advice: players[side].advice,
    seconds: secret ? null : secondsLeft(view, side),
    colour: view.colours[side],
  }));
  const warns = !computer && (advice !== null || isWarning(task));
  const prompt = advice ? t(`advice.${advice}`) : t(`tasks.${task}`);
  return (
    <div className={styles.heading} data-warning={warns}>
      <BallChip colour={colour} />
      <div className={styles.words}>
        <span className={styles.who}>{name}</span>
        <h2>
          {warns && <TriangleAlert aria-hidden />}
          {computer && <Bot aria-hidden />}
          {computer ? t(`common:levels.${computer}`) : prompt}
        </h2>
      </div>
      {seconds !== null && (
        <span role="timer" aria-label={t('hud.secondsLeft')} data-urgent={seconds <= LAST_SECONDS}>
          {seconds}
        </span>
      )}
    </div>
  );
}

/** One side's corner of the screen: whose turn it is, what to do, and with which keys. */
export function PlayerPanel({ side }: { side: Side }): ReactNode {
  const { seats } = useLive();
  const { name, kit, device, computer } = seats[side];
  // A computer's panel must not tell a pro what the ball would.
  const readers = device ? [side] : SIDES.filter((other) => seats[other].device);
  const { onTurn, secret, attacking } = useLiveState(({ view }) => {
    const secret = readers.some((reader) => hidesTurn(view, reader));
    const onTurn = !secret && view.turn?.side === side && (isAtStop(view) || view.phase === 'break');
    return { onTurn, secret, attacking: isAttacking(view, side) };
  });
  if (!device && !computer) return <span />;
  return (
    <section
      aria-label={name}
      data-on-turn={onTurn}
      className={classes(styles.panel, !device && styles.brief)}
      style={kitColours(kit)}
    >
      <Heading side={side} secret={secret} />
      {device && (
        <div className={styles.body}>
          <KeyHints side={side} device={device} />
          {attacking ? <Gauges side={side} /> : <DefenderNote side={side} />}
        </div>
      )}
    </section>
  );
}

function DefenderNote({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const byPointer = useLive().seats[side].device === 'pointer';
  const note = useLiveState(({ view, players }) => {
    if (view.sides[side].may.keeperPlay) return 'keeperPlay';
    if (view.turn?.restart === 'penalty') return 'penalty';
    if (isAtStop(view) && view.wallDistance === null && !hidesTurn(view, side)) return 'noWall';
    if (byPointer) return 'drag';
    return players[side].steered === 'wall' ? 'wall' : 'keeper';
  });
  if (note === 'keeperPlay') return <Gauges side={side} powerOnly />;
  return <p className={styles.note}>{t(`notes.${note}`)}</p>;
}
