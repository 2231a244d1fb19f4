import type { Translated } from '../../language.ts';
import type { BySide } from '../../vocabulary.ts';
import {
  type Absence,
  type EntrantId,
  type FixtureId,
  isPlayed,
  needsWinner,
  type Played,
  type Result,
  reopened,
  withFixtures,
} from '../competition.ts';
import { checkScore, winnerOf } from '../score.ts';
import { type FixtureState, isEntrant } from '../state/fixture-state.ts';
import { hasEnteredResult } from '../state/state.ts';
import type { Sheet } from '../views/sheet.ts';
import { joined, say, scoreText, WALKOVER } from '../wording.ts';
import { type Change, fixtureIn, pairing, refusal } from './change.ts';

export function sidesOf({ home, away, status }: FixtureState): BySide<EntrantId> {
  if (isEntrant(home) && isEntrant(away) && status !== 'unneeded') return { home, away };
  throw status === 'waiting' || status === 'unneeded'
    ? refusal(
        'fixture-not-ready',
        'This fixture still waits for an earlier result.',
        'Diese Begegnung wartet noch auf ein früheres Ergebnis.',
      )
    : refusal(
        'fixture-not-ready',
        'This fixture has no opponent, so it is not played.',
        'Diese Begegnung hat keinen Gegner und wird nicht gespielt.',
      );
}

/** A fixture that is played at one table, with both sides known. */
export function matchIn({ state }: Sheet, id: FixtureId): FixtureState {
  const match = fixtureIn(state, id);
  sidesOf(match);
  if (match.games.length === 0) return match;
  throw refusal(
    'fixture-has-games',
    'A meeting of teams is played game by game.',
    'Ein Mannschaftskampf wird Spiel für Spiel ausgetragen.',
  );
}

const resultText = (result: Result): Translated => (isPlayed(result) ? scoreText(result.score) : WALKOVER);

function entryText(sheet: Sheet, match: FixtureState, entered: Translated): Translated {
  const text = joined([pairing(sheet, match), entered], ': ');
  if (!match.result) return text;
  const was = resultText(match.result);
  return say(`${text.en}, corrected from ${was.en}`, `${text.de}, korrigiert von ${was.de}`);
}

/** A correction keeps the time of the result that it replaces. */
export function enterResult(sheet: Sheet, id: FixtureId, played: Omit<Played, 'between'>): Change {
  const match = matchIn(sheet, id);
  checkScore(played.score);
  if (needsWinner(match.fixture) && !winnerOf(played.score)) {
    throw refusal(
      'winner-needed',
      'This match needs a winner: enter the result after extra time, or the shoot-out.',
      'Dieses Spiel braucht einen Sieger: Trage das Ergebnis nach Verlängerung oder das Elfmeterschießen ein.',
    );
  }
  if (!needsWinner(match.fixture) && played.score.decider !== 'regular-time') {
    throw refusal(
      'impossible-score',
      'This match may end in a draw, so it ends in regular time.',
      'Dieses Spiel darf unentschieden ausgehen und endet daher in der regulären Spielzeit.',
    );
  }
  const result = { ...played, between: sidesOf(match), at: isPlayed(match.result) ? match.result.at : played.at };
  return {
    competition: withFixtures(sheet.state.competition, (fixture) =>
      fixture.id === id ? { ...fixture, result } : fixture,
    ),
    text: entryText(sheet, match, resultText(result)),
    replaces: [id],
  };
}

const ABSENT: Readonly<Record<Absence, Translated>> = {
  home: say('walkover, the home side did not come', 'kampflos, die Heimseite fehlte'),
  away: say('walkover, the away side did not come', 'kampflos, die Gastseite fehlte'),
  both: say('neither side came', 'beide Seiten fehlten'),
};

/** For a meeting of teams it settles the games that are not played yet. */
export function enterWalkover(sheet: Sheet, id: FixtureId, absent: Absence, now: number): Change {
  const match = fixtureIn(sheet.state, id);
  const result: Result = { between: sidesOf(match), at: now, absent, cause: 'no-show' };
  const unplayed = match.games.filter(({ status }) => status !== 'played');
  const replaces = (match.games.length === 0 ? [match] : unplayed.length > 0 ? unplayed : match.games).map(
    ({ fixture }) => fixture.id,
  );
  return {
    competition: withFixtures(sheet.state.competition, (one) =>
      replaces.includes(one.id) ? { ...reopened(one), result } : one,
    ),
    text: entryText(sheet, match, ABSENT[absent]),
    replaces,
  };
}

export function clearResult(sheet: Sheet, id: FixtureId): Change {
  const match = fixtureIn(sheet.state, id);
  if (!hasEnteredResult(match)) {
    throw refusal(
      'no-result',
      'No result has been entered for this fixture.',
      'Für diese Begegnung ist kein Ergebnis eingetragen.',
    );
  }
  const ids = [id, ...match.games.map(({ fixture }) => fixture.id)];
  const was = match.result ? [resultText(match.result)] : [];
  return {
    competition: withFixtures(sheet.state.competition, (fixture) =>
      ids.includes(fixture.id) ? reopened(fixture) : fixture,
    ),
    text: joined([pairing(sheet, match), joined([...was, say('removed', 'entfernt')], ' ')], ': '),
    replaces: [id, ...match.games.filter(({ status }) => status === 'walkover').map(({ fixture }) => fixture.id)],
  };
}
