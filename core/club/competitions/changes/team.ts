import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import type { Side } from '../../../vocabulary.ts';
import { checkedName, type PlayerId, type PlayersById } from '../../people/player.ts';
import type { Fixture } from '../competition.ts';
import {
  type Competition,
  type FixtureId,
  isForfeitedBy,
  type Member,
  positionAt,
  reopened,
  withEntrant,
  withFixtures,
} from '../competition.ts';
import { gamesOf } from '../draw/fixture-list.ts';
import { type Entrant, type EntrantId, lineUpSize } from '../entrant.ts';
import { withPlayers } from '../goals-of-start.ts';
import { canChangePlayers } from '../setup.ts';
import { type FixtureState, hasEnteredResult } from '../state/fixture-state.ts';
import type { State } from '../state/state.ts';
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
 * A new order of players counts only in meetings that have not begun and have no line-up of their own, so that everyone
 * still meets every opponent once. Games that were forfeited for a gap in the line-up are reopened, unless their meeting is
 * over. `onDropped` hears of a player who leaves although he has a game to play.
 */
export function withSquad(
  { competition, fixtures }: State,
  team: Entrant,
  players: LineUp,
  hasBegun: (meeting: FixtureState) => boolean,
  onDropped?: (player: PlayerId) => void,
): Competition {
  const { id } = team;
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
    if (position === null || (fixture.picks?.[side]?.entrant !== id && !hasBegun(meeting))) return open;
    const [now, player] = [moved[position] ?? NOBODY, team.players[position]];
    if (player && now === NOBODY && !open.result && !meeting.outcome) onDropped?.(player);
    return withPick(open, side, { entrant: id, position: now });
  };
  return withFixtures(withEntrant(competition, withPlayers(team, players)), (fixture) =>
    withNewLineUp(withSameReferee(fixture)),
  );
}

/** One partner stays, or it would be another pair. */
function changePartner(data: CompetitionData, pair: Entrant, players: LineUp, playersById: PlayersById): Change {
  const { competition } = data.state;
  const staying = pair.players.filter((player) => player !== null && players.includes(player));
  if (players.length !== 2 || players.includes(null) || staying.length === 0) throw refusal('wrong-team-size/partner');
  const { formerName: _formerName, ...renewed } = { formerName: undefined, ...withPlayers(pair, players) };
  const changed = withEntrant(competition, renewed);
  checkEntrants(changed.entrants, playersById);
  const names = players.map((playerId) => ({ name: playersById.get(playerId ?? 0)?.name ?? '', playerId }));
  return {
    competition: staying.length === 2 ? competition : changed,
    fact: { kind: 'partner-changed', names },
  };
}

export function changeTeam(
  data: CompetitionData,
  id: EntrantId,
  changes: { name?: string; players?: LineUp },
  playersById: PlayersById,
): Change {
  const { setup } = data.state.competition;
  const team = entryIn(data.state, id);
  if (!canChangePlayers(setup)) throw refusal('wrong-entrant/no-teams');
  if (team.kind !== 'team') return changePartner(data, team, changes.players ?? team.players, playersById);
  const teamName = checkedName(changes.name ?? nameOf(data, id));
  const players = lineUp(changes.players ?? team.players, lineUpSize(setup.playedBy));
  checkEntrants(withEntrant(data.state.competition, { ...team, teamName, players }).entrants, playersById);
  const competition = withSquad(data.state, { ...team, teamName }, players, hasEnteredResult, (player) => {
    throw refusal('in-line-up', { name: data.playersById.get(player)?.name ?? '' });
  });
  return { competition, fact: { kind: 'team-changed', names: [{ name: teamName, playerId: null }] } };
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
