import type { PhoneControls } from '../../../../core/api/controllers.ts';
import type { Action } from '../../../../core/api/play-settings.ts';
import type { MatchSideView } from '../../../../core/game/match/view.ts';
import { phrase, type TextKey } from '../../../../core/text/phrase.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { isAim } from '../../input/movement.ts';
import type { Interlude } from '../../show/director.ts';
import { HINTS, type Hint, hintsFor, isAttacking, isOnTurn, promptOf } from '../hud/prompts.ts';
import type { HudState } from '../live/live-state.ts';

type Button = PhoneControls['buttons'][number];

const button = (action: Action, label: TextKey): Button => ({ action, label: phrase(label) });

const INTERLUDES: Readonly<Record<Interlude['kind'], TextKey>> = {
  opening: 'show:opening.title',
  interval: 'report:figures',
  replay: 'play:hud.replay',
  highlights: 'show:highlights',
};

/** These hints get no button, because the phone has a zone for them or does not need them. */
const NO_BUTTON: readonly Hint[] = [
  'aim',
  'kick',
  'fine',
  'loft',
  'curl',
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
export function phoneControls(
  { view, players, pause, countdown, interlude, divesUpright }: HudState,
  side: Side,
): PhoneControls {
  const [own, player] = [view.sides[side], players[side]];
  const score = `${view.score.home}:${view.score.away}`;
  const idle = { score, isOnTurn: false, isPaused: false, drag: null, mayKick: false, mayShape: false, dives: null };
  if (pause) return { ...idle, isPaused: true, prompt: phrase('menus:pause.title'), buttons: [] };
  if (countdown !== null) return { ...idle, prompt: phrase('menus:pause.countdown'), buttons: [] };
  if (interlude)
    return { ...idle, prompt: phrase(INTERLUDES[interlude.kind]), buttons: [button('kick', 'play:hud.skip')] };

  const prompt = phrase(`play:tasks.${promptOf(view, side, player)}`);
  if (view.phase === 'toss' || view.phase === 'break' || view.phase === 'full-time') {
    return { ...idle, prompt, buttons: own.may.ready ? buttonsFor('ready', own) : [] };
  }
  const hints = hintsFor(view, side, player);
  const { steered } = player;
  const mayShape = isAttacking(view, side) && steered !== 'ball';
  const hasFoot = mayShape && !player.isLoftChosen;
  const foot: Button[] = hasFoot ? [button('switch', `play:feet.${own.stance.foot}`)] : [];
  return {
    ...idle,
    prompt,
    isOnTurn: isOnTurn(view, side),
    drag: steered && !isAim(steered) ? phrase(`controls:phone.drag.${steered}`) : null,
    mayKick: mayShape || hints.includes('keeperKick'),
    mayShape,
    dives: hints.includes('dive') || hints.includes('guess') ? (divesUpright ? 'upright' : 'across') : null,
    buttons: [...foot, ...hints.flatMap((hint) => buttonsFor(hint, own))],
  };
}
