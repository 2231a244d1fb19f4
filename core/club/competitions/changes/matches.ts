import { dequal } from 'dequal';
import { withStart } from '../../../game/rules/handicap.ts';
import { refusal } from '../../../refusal.ts';
import { dayIn } from '../../../time-zone.ts';
import { type BySide, bySide, SIDES } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import { isPlayed } from '../competition.ts';
import { onDay, timeOfPlay } from '../day-of-play.ts';
import { startIn } from '../goals-of-start.ts';
import { sameFouls, withHandicaps } from '../score.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { playersOn, sizeOfSide } from '../state/players.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { CommandOf } from './command.ts';
import { openMatchIn } from './hall.ts';
import type { ClubRecords, FixtureMatch } from './records.ts';
import { checkResult, enterResult, entryFact, matchIn } from './results.ts';

/** A result that was played is also a match in the club's records, for ratings and reports. */

function bothSides({ state }: CompetitionData, match: FixtureState): BySide<PlayerId[]> {
  const players = bySide((side) => playersOn(state, match, side));
  if (SIDES.some((side) => players[side].length < Math.max(1, sizeOfSide(state, match, side))))
    throw refusal('missing-player');
  return players;
}

function withMatch(data: CompetitionData, state: FixtureState, match: FixtureMatch, club: ClubRecords): Change {
  const [{ id }, { score }] = [state.fixture, match];
  checkResult(state, score);
  const fouls = bySide((side) => match.fouls.filter((foul) => foul.side === side).length);
  const playedOn = isPlayed(state.result)
    ? undefined
    : onDay(data.state, state.fixture, dayIn(club.zone, match.playedAt));
  return enterResult(data, id, { matchId: club.addMatch(id, match), score, fouls, at: club.now }, playedOn);
}

/** The fixture must still be open, and have the players who played. */
export function reportMatch(
  data: CompetitionData,
  { fixtureId, players, score, fouls }: CommandOf<'results.report'>,
  club: ClubRecords,
): Change {
  const state = openMatchIn(data, fixtureId);
  const expected = bothSides(data, state);
  if (!dequal(players, expected)) {
    const names = SIDES.map((side) => expected[side].map((id) => data.playersById.get(id)?.name).join(' / '));
    throw refusal('wrong-players', { names: names.join(' – ') });
  }
  return withMatch(data, state, { players, score, fouls, origin: 'screen', playedAt: club.now, corrects: null }, club);
}

/** Typing in what is stored already changes nothing, so a report stays with its match. */
export function typeResult(data: CompetitionData, typed: CommandOf<'results.enter'>, club: ClubRecords): Change {
  const state = matchIn(data, typed.fixtureId);
  const oldId = isPlayed(state.result) ? state.result.matchId : null;
  const old = oldId === null ? undefined : club.match(oldId);
  const { goals, decider, shootOut, fouls = old?.fouls ?? [] } = typed;
  const score = withHandicaps({ goals, decider, shootOut }, withStart(startIn(data.state, state)));
  if (old && dequal(old.score, score) && sameFouls(old.fouls, fouls))
    return { competition: data.state.competition, fact: entryFact(data, state, state.result) };
  const players = old?.players ?? bothSides(data, state);
  const playedAt = old?.playedAt ?? timeOfPlay(data.state, state, club.history.createdAt(), club);
  return withMatch(
    data,
    state,
    { players, score, fouls, origin: 'typed', playedAt, corrects: old?.corrects ?? oldId },
    club,
  );
}
