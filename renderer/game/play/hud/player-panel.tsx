import { TriangleAlert } from 'lucide-react';
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { sideName } from '../../../../core/api/matches.ts';
import { type Action, type Device, hasButtons } from '../../../../core/api/play-settings.ts';
import type { SeatId } from '../../../../core/api/seats.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import { otherSide, SIDES, type Side } from '../../../../core/vocabulary.ts';
import { classes } from '../../../ui/classes.ts';
import { Portrait } from '../../../ui/portrait/portrait.tsx';
import { dutyOf } from '../../input/duty.ts';
import { isGamepad } from '../../input/gamepads.ts';
import { LATE_PRESS_MS } from '../../input/hands.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { useHud, useLive } from '../live/live-state.ts';
import { isShared } from '../live/seating.ts';
import { AsPartner } from './as-partner.tsx';
import { BallChip } from './ball-chip.tsx';
import { HintKeys } from './hint-keys.tsx';
import { FootChoice, KickReadings } from './kick-readings.tsx';
import { kitColours } from './kit-colours.ts';
import styles from './panel.module.css';
import { PointerButtons } from './pointer-buttons.tsx';
import { hidesTurn, hintsFor, isAttacking, isOnTurn, isTakersTime, isWarning, noteFor, promptOf } from './prompts.ts';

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

/** Swallows a press just after `layout` has changed, which was meant for an old button. Dive buttons always work. */
function useLatePressGuard(layout: string): (event: MouseEvent) => void {
  const changed = useRef({ layout, at: -Infinity });
  useLayoutEffect(() => {
    if (changed.current.layout !== layout) changed.current = { layout, at: performance.now() };
  }, [layout]);
  return (event) => {
    const isDive = event.target instanceof Element && event.target.closest('[data-action^=tilt]');
    if (!isDive && event.timeStamp - changed.current.at < LATE_PRESS_MS) event.stopPropagation();
  };
}

/** The keys and a sentence of advice. They fold away once the player has stopped needing them. */
function Guidance({ side, device }: { side: Side; device: Device }): ReactNode {
  const { t } = useTranslation('play');
  const hints = useHud(({ view, players }) => hintsFor(view, side, players[side]));
  const isWatched = useLive().seats[otherSide(side)].device !== null;
  const { needsHints, note, hasMarks, hasFan } = useHud(({ view, players }) => ({
    needsHints: players[side].needsHints || isWarning(promptOf(view, side, players[side])),
    note: noteFor(view, side, players[side], device === 'pointer'),
    hasMarks: players[side].isLoftChosen && players[side].steered === 'aim',
    hasFan: isWatched && players[side].steered === 'aim' && view.turn?.mayScore === true,
  }));
  return (
    <div className={styles.fading} data-shown={needsHints}>
      <div>
        {hasButtons(device) && (
          <ul className={styles.hints}>
            {hints.map((hint) => (
              <HintKeys key={hint} device={device} hint={hint} />
            ))}
          </ul>
        )}
        {note && <p className={styles.note}>{t(`notes.${note}`)}</p>}
        {hasMarks && !hasFan && <p className={styles.note}>{t('notes.marks')}</p>}
        {hasFan && (
          <p className={styles.note}>{t(hasButtons(device) && !isGamepad(device) ? 'notes.fanByKeys' : 'notes.fan')}</p>
        )}
      </div>
    </div>
  );
}

/** What cannot be done or seen at the ball. */
function Controls({ side, device }: { side: Side; device: Device }): ReactNode {
  const hints = useHud(({ view, players }) => hintsFor(view, side, players[side]));
  const attacking = useHud(({ view }) => isAttacking(view, side));
  const guard = useLatePressGuard(`${attacking} ${hints.includes('dive') || hints.includes('guess')}`);
  return (
    <div className={styles.controls} onPointerDownCapture={guard} onMouseDownCapture={guard}>
      {device === 'pointer' && <PointerButtons side={side} hints={hints} />}
      {attacking && !hints.includes('putBall') && <FootChoice side={side} />}
      {(attacking || hints.includes('keeperKick')) && <KickReadings side={side} />}
    </div>
  );
}

function Heading({ side, secret }: { side: Side; secret: boolean }): ReactNode {
  const { t } = useTranslation(['play', 'common']);
  const contestant = useLive().seats[side];
  const { computer, device } = contestant;
  const { task, advice, seconds, colour } = useHud(({ view, players }) => ({
    task: promptOf(view, side, players[side]),
    advice: players[side].advice,
    seconds: secret ? null : secondsLeft(view, side),
    colour: view.colours[side],
  }));
  const warns = !computer && (advice !== null || isWarning(task));
  const why = advice === 'hold-to-kick' && device === 'pointer' ? 'pull-to-kick' : advice;
  const prompt = why ? t(`advice.${why}`) : t(`tasks.${task}`);
  const [name, level] = [sideName(contestant), computer && t(`common:levels.${computer}`)];
  return (
    <div className={styles.heading} data-warning={warns}>
      <BallChip colour={colour} />
      <div className={styles.words}>
        <span className={styles.who}>{name === level ? t('common:computer') : name}</span>
        <h2>
          {warns && <TriangleAlert aria-hidden />}
          {computer && <Portrait level={computer} />}
          {level ?? prompt}
        </h2>
      </div>
      {device && <Controls side={side} device={device} />}
      {seconds !== null && (
        <span role="timer" aria-label={t('hud.secondsLeft')} data-urgent={seconds <= LAST_SECONDS}>
          {seconds}
        </span>
      )}
    </div>
  );
}

function Panel({ side }: { side: Side }): ReactNode {
  const { seats } = useLive();
  const { name, kit, device, computer } = seats[side];
  // A computer's panel must not give away whose turn it is to a pro, who has to read that from the ball.
  const readers = device ? [side] : SIDES.filter((other) => seats[other].device);
  const { onTurn, secret } = useHud(({ view }) => {
    const secret = readers.some((reader) => hidesTurn(view, reader));
    // `isOnTurn` asks the side's own help level, which does not matter for a computer.
    const isDue = device ? isOnTurn(view, side) : isTakersTime(view, side);
    return { onTurn: !secret && isDue, secret };
  });
  if (!device && !computer) return <span />;
  return (
    <section
      aria-label={name}
      data-on-turn={onTurn}
      className={classes(styles.panel, !device && styles.brief)}
      style={kitColours(kit)}
    >
      {device && <Guidance side={side} device={device} />}
      <Heading side={side} secret={secret} />
    </section>
  );
}

/** The keeper's panel makes room for his partner's while that one attacks. */
function PairPanels({ side }: { side: Side }): ReactNode {
  const { period, attacking } = useHud(({ view }) => ({ period: view.period, attacking: isAttacking(view, side) }));
  const pair: SeatId[] = [side, `${side}-partner`];
  return (
    <div className={styles.pair}>
      {pair
        .filter((seat) => !attacking || dutyOf(seat, period) === 'kicker')
        .map((seat) => (
          <AsPartner key={seat} seat={seat}>
            <Panel side={side} />
          </AsPartner>
        ))}
    </div>
  );
}

/** One side's corner of the screen: whose turn it is, what to do, and with which keys. */
export function PlayerPanel({ side }: { side: Side }): ReactNode {
  return isShared(useLive().seats, side) ? <PairPanels side={side} /> : <Panel side={side} />;
}
