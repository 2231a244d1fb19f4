import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import type { Side } from '../../../vocabulary.ts';
import { checkedName, type PlayerId, type PlayersById } from '../../people/player.ts';
import type { Fixture } from '../competition.ts';
import {
  type FixtureId,
  isForfeitedBy,
  type Member,
  positionAt,
  reopened,
  withEntrant,
  withFixtures,
} from '../competition.ts';
import { gamesOf } from '../draw/fixture-list.ts';
import { type EntrantId, lineUpSize } from '../entrant.ts';
import { hasEnteredResult } from '../state/fixture-state.ts';
import { type CompetitionData, nameOf } from '../views/competition-data.ts';
import { type Change, entryIn, fixtureFact, fixtureIn } from './change.ts';
import type { CommandOf } from './command.ts';
import { checkEntrants, lineUp } from './entries.ts';
import { sidesOf } from './results.ts';

type LineUp = readonly (PlayerId | null)[];

const NOBODY = -1;

const withPick = (fixture: Fixture, side: Side, pick: Member): Fixture => ({
  ...fixture,
  picks: { ...fixture.picks, [side]: pick },
});

/** The new position for each old one. Players who stay keep their games, and a newcomer gets those of someone who has gone. */
function movedPositions(before: LineUp, after: LineUp): number[] {
  const stayed = before.map((player) => (player === null ? -1 : after.indexOf(player)));
  const inPlace = stayed.map((position, at) =>
    position < 0 && at < after.length && !stayed.includes(at) ? at : position,
  );
  const spare = [...after.keys()].filter((position) => !inPlace.includes(position));
  return inPlace.map((position) => (position < 0 ? (spare.shift() ?? NOBODY) : position));
}

/**
 * A new order of players counts only in meetings that have no result and no line-up of their own, so that everyone still
 * meets every opponent once. Games that were forfeited for a gap in the line-up are reopened, unless their meeting is over.
 */
export function changeTeam(
  data: CompetitionData,
  id: EntrantId,
  changes: { name?: string; players?: LineUp },
  playersById: PlayersById,
): Change {
  const { competition, fixtures } = data.state;
  const team = entryIn(data.state, id);
  if (team.kind !== 'team') throw refusal('wrong-entrant/no-teams');
  const teamName = checkedName(changes.name ?? nameOf(data, id));
  const players = lineUp(changes.players ?? team.players, lineUpSize(competition.setup.playedBy));
  const changed = withEntrant(competition, { ...team, teamName, players });
  checkEntrants(changed.entrants, playersById);
  const moved = movedPositions(team.players, players);
  const meetings = new Map(
    fixtures.filter(({ home, away }) => home === id || away === id).map((one) => [one.fixture.id, one]),
  );

  const withSameReferee = (fixture: Fixture): Fixture => {
    const { call } = fixture;
    if (call?.referee?.entrant !== id) return fixture;
    return {
      ...fixture,
      call: { ...call, referee: { entrant: id, position: moved[call.referee.position] ?? NOBODY } },
    };
  };
  const withNewLineUp = (fixture: Fixture): Fixture => {
    const { game } = fixture;
    const meeting = game && meetings.get(game.of);
    if (!meeting) return fixture;
    const open = !meeting.outcome && isForfeitedBy(fixture, id, 'missing-player') ? reopened(fixture) : fixture;
    const side = meeting.home === id ? 'home' : 'away';
    const position = positionAt(team, fixture, side);
    if (position === null || (fixture.picks?.[side]?.entrant !== id && !hasEnteredResult(meeting))) return open;
    const now = moved[position] ?? NOBODY;
    const dropped = data.playersById.get(team.players[position] ?? 0);
    if (dropped && now === NOBODY && !open.result && !meeting.outcome)
      throw refusal('in-line-up', { name: dropped.name });
    return withPick(open, side, { entrant: id, position: now });
  };
  return {
    competition: withFixtures(changed, (fixture) => withNewLineUp(withSameReferee(fixture))),
    fact: { kind: 'team-changed', names: [{ name: teamName, playerId: null }] },
  };
}

/** Names one team's players for one meeting. Games before `fromGame`, and those with a score, keep their players. */
export function setLineUp(
  data: CompetitionData,
  { fixtureId: id, side, players, fromGame }: CommandOf<'meetings.lineUp'>,
): Change {
  const { state, playersById } = data;
  const meeting = fixtureIn(state, id);
  const { playedBy } = state.competition.setup;
  if (playedBy.kind !== 'team' || meeting.games.length === 0) throw refusal('wrong-entrant/no-teams');
  if (meeting.outcome !== null) throw refusal('meeting-over');
  const team = entryIn(state, sidesOf(meeting)[side]);
  const nameAt = (position: number): string => playersById.get(team.players[position] ?? 0)?.name ?? '';
  const chosen = players.map((player) => {
    if (player !== null && !team.players.includes(player))
      throw refusal('not-in-squad', { team: nameOf(data, team.id) });
    return player === null ? NOBODY : team.players.indexOf(player);
  });
  if (chosen.length !== playedBy.size || chosen.every((position) => position === NOBODY))
    throw refusal('wrong-team-size/line-up', { size: playedBy.size });

  const order = gamesOf(playedBy.size);
  const placeOf = new Map<number, number>();
  const changed = new Map<FixtureId, Fixture>();
  for (const [at, { fixture, status }] of meeting.games.entries()) {
    const place = order[at]?.positions[side];
    const stays = at + 1 < fromGame || status === 'played';
    const wanted = place === undefined ? chosen.find((position) => position !== NOBODY) : chosen[place];
    const position = stays ? positionAt(team, fixture, side) : (wanted ?? null);
    if (position === null) continue;
    // A player who held two positions would meet one opponent twice, and another never.
    if (place !== undefined && nameAt(position) && (placeOf.get(position) ?? place) !== place)
      throw refusal('two-places', { name: nameAt(position) });
    if (place !== undefined) placeOf.set(position, place);
    const isFilled = !stays && nameAt(position) && isForfeitedBy(fixture, team.id, 'missing-player');
    changed.set(fixture.id, withPick(isFilled ? reopened(fixture) : fixture, side, { entrant: team.id, position }));
  }
  const isSame = meeting.games.every(({ fixture }) => dequal(changed.get(fixture.id) ?? fixture, fixture));
  return {
    competition: isSame ? state.competition : withFixtures(state.competition, (one) => changed.get(one.id) ?? one),
    fact: { kind: 'lined-up', ...fixtureFact(data, meeting), team: nameOf(data, team.id), game: fromGame },
  };
}
