import { useTranslation } from 'react-i18next';
import { PARTY_RULES, type PartyGame } from '../../../core/game/party/game.ts';
import { taskOf } from '../../../core/game/party/task.ts';
import type { PartyPersonId, PartyTurn, PlayedTurn } from '../../../core/game/party/turn.ts';
import { leaderOf } from '../../../core/vocabulary.ts';
import { personIn, presentIn, useParty } from './party.ts';

interface PartyWords {
  /** How far the game has got. */
  progress(turn: PartyTurn): string;
  task(turn: PartyTurn): string;
  next(candidates: readonly (PartyPersonId | null)[]): string;
  /** What has come of the last turn. */
  result(turn: PlayedTurn): string;
}

export function usePartyWords(game: PartyGame): PartyWords {
  const { t } = useTranslation('party');
  const party = useParty();
  const nameOf = (id: PartyPersonId): string => personIn(party, id).name;
  return {
    progress: ({ round }) =>
      t(`games.${game.name}.round`, {
        number: round + 1,
        of: PARTY_RULES[game.name].rounds(game.turns, presentIn(party)),
      }),
    task(turn) {
      const task = taskOf(game, turn);
      if (task.name === 'duel')
        return t('tasks.duel', { seconds: task.seconds, name: nameOf(turn[turn.starter] ?? turn.home) });
      if (task.name === 'penalty') return t('tasks.penalty', { range: task.range });
      return t(`tasks.${task.name}`, { points: task.station.points });
    },
    next(candidates) {
      const people = candidates.flatMap((id) => (id === null ? [] : nameOf(id)));
      const [name = '', other] = candidates.includes(null) ? [...people, t('next.podium')] : people;
      return other ? t('next.either', { name, other }) : t('next.one', { name });
    },
    result(turn) {
      const side = leaderOf(turn.points);
      const name = nameOf((side && turn[side]) ?? turn.home);
      if (game.name === 'winner-stays') return t(side ? 'results.stays' : 'results.bothOff', { name });
      if (game.name === 'penalties') return t(side ? 'results.scored' : 'results.missed', { name });
      const own = game.turns.filter(({ home, round }) => home === turn.home && round === turn.round);
      return t('results.points', { name, count: own.reduce((sum, { points }) => sum + points.home, 0) });
    },
  };
}
