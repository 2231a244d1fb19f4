import type { PlayerId } from '../../core/club/player.ts';
import { type Change, type Consent, refusal } from '../../core/tournament/changes/change.ts';
import { openMatchIn } from '../../core/tournament/changes/hall.ts';
import { enterResult, matchIn } from '../../core/tournament/changes/results.ts';
import { type FixtureId, isPlayed } from '../../core/tournament/competition.ts';
import { playerOn } from '../../core/tournament/match-day/floor.ts';
import type { Score, StoredFoul } from '../../core/tournament/score.ts';
import type { FixtureState } from '../../core/tournament/state/fixture-state.ts';
import type { Sheet } from '../../core/tournament/views/sheet.ts';
import type { ChangeOutcome } from '../../core/tournament/views/types.ts';
import { type BySide, bySide, SIDES } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { applyChange, applyOrRefuse } from './apply.ts';
import { getMatch, matchWriter, type NewMatch, nextMatchId, type PlayedMatch } from './matches.ts';
import { sheetOfFixture } from './sheet.ts';

function playersOn({ state }: Sheet, match: FixtureState): BySide<PlayerId> {
  return bySide((side) => {
    const player = playerOn(state, match, side);
    if (player !== null) return player;
    throw refusal(
      'missing-player',
      'A player is missing from the line-up for this game.',
      'Für dieses Spiel fehlt ein Spieler in der Aufstellung.',
    );
  });
}

/** The change that gives a fixture a new match, which is stored only if the change is made. */
function withMatch(
  db: Db,
  sheet: Sheet,
  match: Omit<NewMatch, 'competitionId'> & { fixtureId: FixtureId },
): { change: Change; matchId: number; prepare: () => void } {
  const matchId = nextMatchId(db);
  const fouls = bySide((side) => match.fouls.filter((foul) => foul.side === side).length);
  const change = enterResult(sheet, match.fixtureId, { matchId, score: match.score, fouls, at: match.playedAt });
  return { change, matchId, prepare: () => matchWriter(db)({ ...match, competitionId: sheet.state.competition.id }) };
}

/** Stores a match that was played on screen against its fixture, and returns the match's id. */
export function recordFixtureResult(
  db: Db,
  { fixtureId, players, score, fouls, now }: PlayedMatch & { fixtureId: FixtureId },
): number {
  const sheet = sheetOfFixture(db, fixtureId);
  const expected = playersOn(sheet, openMatchIn(sheet, fixtureId));
  if (SIDES.some((side) => getPlayer(db, players[side]).id !== expected[side])) {
    const names = SIDES.map((side) => getPlayer(db, expected[side]).name).join(' – ');
    throw refusal(
      'wrong-players',
      `This fixture is between other players: ${names}.`,
      `Diese Begegnung bestreiten andere Spieler: ${names}.`,
    );
  }
  const { change, matchId, prepare } = withMatch(db, sheet, {
    fixtureId,
    players,
    score,
    fouls,
    origin: 'screen',
    playedAt: now,
    corrects: null,
  });
  applyOrRefuse(db, sheet, change, { now, prepare, keepDraws: true });
  return matchId;
}

export interface TypedResult extends Score, Consent {
  readonly fixtureId: FixtureId;
  readonly fouls?: readonly StoredFoul[];
}

const foulKey = (fouls: readonly StoredFoul[]): string =>
  fouls
    .map(({ side, kind }) => `${side} ${kind}`)
    .sort()
    .join();

/** Enters or corrects a result. Typing in what is stored already changes nothing, so a report stays with its match. */
export function typeResult(db: Db, typed: TypedResult, now: number): ChangeOutcome {
  const { fixtureId, goals, decider, shootOut, confirm, keepDraws } = typed;
  const sheet = sheetOfFixture(db, fixtureId);
  const fixture = matchIn(sheet, fixtureId);
  const old = isPlayed(fixture.result) ? getMatch(db, fixture.result.matchId) : undefined;
  const score = { goals, decider, shootOut };
  const fouls = typed.fouls ?? old?.fouls ?? [];
  if (old && JSON.stringify(old.score) === JSON.stringify(score) && foulKey(old.fouls) === foulKey(fouls))
    return { applied: true };
  const { change, prepare } = withMatch(db, sheet, {
    fixtureId,
    players: old?.players ?? playersOn(sheet, fixture),
    score,
    fouls,
    origin: 'typed',
    playedAt: old?.playedAt ?? now,
    corrects: old ? (old.corrects ?? old.id) : null,
  });
  return applyChange(db, sheet, change, { now, prepare, confirm, keepDraws });
}
