import { leaderOf, otherSide } from '../../../vocabulary.ts';
import { type PartyPersonId, type PartyRules, type PlayedTurn, peopleIn, pointsOf } from '../turn.ts';

const DUELS_A_PERSON = 2;

/** Whoever has waited longest comes first. Of two who went off together, that is the one who had come on later. */
function queueOf(turns: readonly PlayedTurn[], present: readonly PartyPersonId[]): PartyPersonId[] {
  const played = turns.flatMap((turn) => [turn[turn.starter], turn[otherSide(turn.starter)]]);
  return present.toSorted((a, b) => played.lastIndexOf(a) - played.lastIndexOf(b));
}

/** Someone who leaves after playing does not shorten the game. */
const duels: PartyRules['rounds'] = (turns, present) =>
  DUELS_A_PERSON * new Set([...present, ...turns.flatMap(peopleIn)]).size;

/** Duels to the first goal. The winner keeps his side, and the challenger kicks first. Without a goal both go off. */
export const winnerStays: PartyRules = {
  next(turns, present) {
    const last = turns.at(-1);
    const side = last && leaderOf(last.points);
    const winner = present.find((id) => side && id === last[side]);
    const [challenger, second] = queueOf(turns, present).filter((id) => id !== winner);
    const holder = winner ?? second;
    if (!challenger || !holder || turns.length >= duels(turns, present)) return null;
    const duel = { round: turns.length, step: 0 };
    return winner && side === 'home'
      ? { ...duel, home: holder, away: challenger, starter: 'away' }
      : { ...duel, home: challenger, away: holder, starter: 'home' };
  },
  figures: (turns, id) => [pointsOf(turns, id)],
  rounds: duels,
  outcomes: [
    { home: 1, away: 0 },
    { home: 0, away: 1 },
  ],
};
