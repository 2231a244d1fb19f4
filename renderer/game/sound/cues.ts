import type { MatchEvent } from '../../../core/game/match/events.ts';
import { HALF_LENGTH } from '../../../core/game/table/dimensions.ts';
import { clamp } from '../../../core/game/table/space.ts';
import type { Contact } from '../../../core/game/table/table-types.ts';
import type { SoundSituation } from './situation.ts';
import { type Cue, cue } from './sounds.ts';

/** Changes in the ball's speed, in cm/s: the least that is heard, and the one that is heard in full. */
const FAINTEST = 6;
const LOUDEST = 900;
/** How far to one side a sound from a goal is heard. */
const STEREO_WIDTH = 0.6;
const REPLAY_SPEED = 0.55;

function contactCues({ part, strength, at }: Contact, { across, isReplay }: SoundSituation): Cue[] {
  if (strength < FAINTEST) return [];
  const loudness = Math.sqrt(Math.min(1, strength / LOUDEST));
  const pan = STEREO_WIDTH * across * clamp(at.x / HALF_LENGTH, -1, 1);
  return [cue(part, loudness, pan, (isReplay ? REPLAY_SPEED : 1) * (0.9 + 0.1 * loudness))];
}

/** What the table and the referee sound like at an event. */
export function effectsOf(event: MatchEvent, situation: SoundSituation): Cue[] {
  switch (event.type) {
    case 'contact':
      return contactCues(event, situation);
    case 'swing-missed':
      return [cue('swing')];
    case 'turn':
      return event.turn.restart === 'kick-off' || event.turn.restart === 'penalty' ? [cue('pip')] : [];
    case 'out':
      return [event.disallowedGoal ? cue('whistle') : cue('pip', 0.6)];
    case 'foul':
      return event.foul.sanction === 'none' ? [] : [cue('whistle')];
    case 'goal':
      return [cue('whistle', 0.7)];
    case 'period-end':
      return [cue('period-whistle')];
    case 'full-time':
      return [cue('final-whistle')];
    default:
      return [];
  }
}
