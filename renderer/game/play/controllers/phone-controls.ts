import type { PhoneControls } from '../../../../core/api/controllers.ts';
import type { Action } from '../../../../core/api/play-settings.ts';
import type { MatchSideView } from '../../../../core/game/match/view.ts';
import { phrase, type TextKey } from '../../../../core/text/phrase.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { HINTS, type Hint, hintsFor, isAttacking, isOnTurn, promptOf } from '../hud/prompts.ts';
import type { HudState } from '../live/live-state.ts';

type Button = PhoneControls['buttons'][number];

const button = (action: Action, label: TextKey): Button => ({ action, label: phrase(label) });

/** These hints get no button, because the phone has a zone for them or does not need them. */
const NO_BUTTON: readonly Hint[] = [
  'aim',
  'kick',
  'fine',
  'moveWall',
  'moveKeeper',
  'moveBall',
  'dive',
  'guess',
  'keeperKick',
];

function buttonsFor(hint: Hint, { wall, wallOnPitch }: MatchSideView): Button[] {
  if (hint === 'poseWall') {
    const stand: Button[] = wallOnPitch && !wall.lying ? [] : [button('raise', 'play:pointer.stand')];
    return [...stand, button('lower', wallOnPitch && wall.lying ? 'play:pointer.lift' : 'play:pointer.lay')];
  }
  if (hint === 'ballFace') {
    return [button('lower', 'play:pointer.square'), button('raise', 'play:pointer.triangle')];
  }
  return NO_BUTTON.includes(hint) ? [] : [button(HINTS[hint][0], `play:hints.${hint}`)];
}

/** A side's phone offers the same actions for which its panel on the big screen would show keys. */
export function phoneControls({ view, players, pause, replaying, divesUpright }: HudState, side: Side): PhoneControls {
  const [own, player] = [view.sides[side], players[side]];
  const score = `${view.score.home}:${view.score.away}`;
  const idle = { score, isOnTurn: false, isPaused: false, drag: null, mayKick: false, hasDials: false, dives: null };
  if (pause) return { ...idle, isPaused: true, prompt: phrase('play:pause.title'), buttons: [] };
  if (replaying) return { ...idle, prompt: phrase('play:hud.replay'), buttons: [button('kick', 'play:hud.skip')] };

  const prompt = phrase(`play:tasks.${promptOf(view, side, player)}`);
  if (view.phase === 'toss' || view.phase === 'break' || view.phase === 'full-time') {
    return { ...idle, prompt, buttons: own.may.ready ? buttonsFor('ready', own) : [] };
  }
  const hints = hintsFor(view, side, player);
  const hasDials = isAttacking(view, side) && player.steered !== 'ball';
  const foot: Button[] = hasDials ? [button('switch', `play:feet.${own.stance.foot}`)] : [];
  const drag = player.steered ?? (hasDials ? 'aim' : null);
  return {
    ...idle,
    prompt,
    isOnTurn: isOnTurn(view, side),
    drag: drag && phrase(`controls:phone.drag.${drag}`),
    mayKick: hasDials || hints.includes('keeperKick'),
    hasDials,
    dives: hints.includes('dive') || hints.includes('guess') ? (divesUpright ? 'upright' : 'across') : null,
    buttons: [...foot, ...hints.flatMap((hint) => buttonsFor(hint, own))],
  };
}
