import { dequal } from 'dequal';
import type { Consent } from '../../../core/club/competitions/changes/carry-out.ts';
import type { Change } from '../../../core/club/competitions/changes/change.ts';
import { openMatchIn } from '../../../core/club/competitions/changes/hall.ts';
import type { ChangeOutcome } from '../../../core/club/competitions/changes/question.ts';
import { enterResult, matchIn } from '../../../core/club/competitions/changes/results.ts';
import { type FixtureId, isPlayed } from '../../../core/club/competitions/competition.ts';
import { timeOfPlay } from '../../../core/club/competitions/day-of-play.ts';
import { playersOn, sizeOfSide } from '../../../core/club/competitions/match-day/occupancy.ts';
import type { Score, StoredFoul } from '../../../core/club/competitions/score.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { loadDataOfFixture } from '../../../db/competitions/competition-data.ts';
import { createdAt } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch, matchWriter, type NewMatch, nextMatchId, type PlayedMatch } from '../../../db/matches.ts';
import { getPlayer } from '../../../db/players.ts';
import { type Applying, applyChange, applyOrRefuse } from './apply.ts';

function bothSides({ state }: CompetitionData, match: FixtureState): BySide<PlayerId[]> {
  const players = bySide((side) => playersOn(state, match, side));
  if (SIDES.some((side) => players[side].length < Math.max(1, sizeOfSide(state, match, side))))
    throw refusal('missing-player');
  return players;
}

/** The change that gives a fixture a new match, which is stored only if the change is made. */
function withMatch(
  db: Db,
  data: CompetitionData,
  match: Omit<NewMatch, 'competitionId'> & { fixtureId: FixtureId },
  now: number,
): { change: Change; matchId: number; prepare: () => void } {
  const matchId = nextMatchId(db);
  const fouls = bySide((side) => match.fouls.filter((foul) => foul.side === side).length);
  const change = enterResult(data, match.fixtureId, { matchId, score: match.score, fouls, at: now });
  return { change, matchId, prepare: () => matchWriter(db)({ ...match, competitionId: data.state.competition.id }) };
}

/** Stores a match that was played on screen against its fixture, and returns the match's id. */
export function recordFixtureResult(
  db: Db,
  { fixtureId, players, score, fouls, now }: PlayedMatch & { fixtureId: FixtureId },
): number {
  const data = loadDataOfFixture(db, fixtureId);
  const expected = bothSides(data, openMatchIn(data, fixtureId));
  if (SIDES.some((side) => players[side].join() !== expected[side].join())) {
    const names = SIDES.map((side) => expected[side].map((id) => getPlayer(db, id).name).join(' / ')).join(' – ');
    throw refusal('wrong-players', { names });
  }
  const { change, matchId, prepare } = withMatch(
    db,
    data,
    {
      fixtureId,
      players,
      score,
      fouls,
      origin: 'screen',
      playedAt: now,
      corrects: null,
    },
    now,
  );
  applyOrRefuse(db, data, change, { now, prepare, keepDraws: true, author: 'screen' });
  return matchId;
}

export interface TypedResult extends Score, Consent {
  readonly fixtureId: FixtureId;
  readonly fouls?: readonly StoredFoul[];
}

export const foulKey = (fouls: readonly StoredFoul[]): string =>
  fouls
    .map(({ side, kind }) => `${side} ${kind}`)
    .sort()
    .join();

/** Enters or corrects a result. Typing in what is stored already changes nothing, so a report stays with its match. */
export function typeResult(
  db: Db,
  typed: TypedResult,
  now: number,
  by?: Pick<Applying, 'author' | 'sender'>,
): ChangeOutcome {
  const { fixtureId, goals, decider, shootOut, confirm, keepDraws, seen } = typed;
  const data = loadDataOfFixture(db, fixtureId);
  const fixture = matchIn(data, fixtureId);
  const old = isPlayed(fixture.result) ? getMatch(db, fixture.result.matchId) : undefined;
  const score = { goals, decider, shootOut };
  const fouls = typed.fouls ?? old?.fouls ?? [];
  if (old && dequal(old.score, score) && foulKey(old.fouls) === foulKey(fouls)) return { applied: true };
  const { change, prepare } = withMatch(
    db,
    data,
    {
      fixtureId,
      players: old?.players ?? bothSides(data, fixture),
      score,
      fouls,
      origin: 'typed',
      playedAt: old?.playedAt ?? timeOfPlay(data.state, fixture.fixture, createdAt(db, data.state.competition.id), now),
      corrects: old ? (old.corrects ?? old.id) : null,
    },
    now,
  );
  return applyChange(db, data, change, { now, prepare, confirm, keepDraws, seen, ...by });
}
