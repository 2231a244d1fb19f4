import type { ImportRequest } from '../../../../core/api/files.ts';
import type { ClubRecords } from '../../../../core/club/competitions/changes/records.ts';
import type { Competition, FixtureId } from '../../../../core/club/competitions/competition.ts';
import { withCurrentClubs } from '../../../../core/club/competitions/draw/clubs.ts';
import { stateOf } from '../../../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../../../core/club/competitions/views/competition-data.ts';
import { viewFixture } from '../../../../core/club/competitions/views/fixture-view.ts';
import type { ConflictChoice, PreviewFixture, RowEffect } from '../../../../core/files/importing.ts';
import { listedScoreText } from '../../../../core/files/score-text.ts';
import { Refusal } from '../../../../core/refusal.ts';
import type { Phrase } from '../../../../core/text/phrase.ts';
import type { Findings } from '../../read/findings.ts';
import { bothOf, type ListedPairing, meetingsIn, type PaperRow, storedAs } from './meetings.ts';
import { type Placing, placeRows, type RowPlacement } from './place-rows.ts';

/** What a file does to a competition that was drawn in the app. */
export interface DrawnPlan {
  readonly after: Competition;
  readonly fixtures: readonly PreviewFixture[];
  /** The fixtures that get a result, with the games of a meeting. */
  readonly replaces: readonly FixtureId[];
  readonly results: number;
  readonly dates: number;
}

const titleOf = (data: CompetitionData, { match }: ListedPairing): Phrase => viewFixture(data, match).title;

function effectOf({ choice, takesResult }: RowPlacement, hasChanged: boolean): RowEffect {
  if (choice !== undefined) return 'differs';
  return !hasChanged ? 'unchanged' : takesResult ? 'filled' : 'moved';
}

function previewOf(placement: RowPlacement, { outcomes }: Placing): PreviewFixture {
  const { row, meeting, other, choice, data } = placement;
  const { place, sides: _sides, date = null, ...listed } = row;
  return {
    ...listed,
    row: place.row,
    round: null,
    date,
    title: titleOf(data, meeting),
    effect: effectOf(placement, outcomes.get(row) === true),
    conflict: other && choice !== undefined ? { stored: storedAs(row, other, data), choice } : null,
  };
}

/** Gives each row that was refused, has no fixture, or could be read in another way its sentence. */
function report(rows: readonly PaperRow[], placing: Placing, findings: Findings): void {
  const { placements, outcomes, data: end } = placing;
  const meetings = meetingsIn(end);
  const [theirs, byId] = [Map.groupBy(meetings, bothOf), new Map(meetings.map((one) => [one.match.fixture.id, one]))];
  const used = new Set([...placements.values()].map(({ meeting }) => meeting.match.fixture.id));
  const hasTie = end.state.stages.some(({ ties }) => ties.some(({ required }) => required));
  const bringsResults = [...placements.values()].some(({ takesResult }) => takesResult);
  for (const row of rows) {
    const { place, home, away, key } = row;
    const [placement, outcome] = [placements.get(row), outcomes.get(row)];
    // A correction in a later row may have given the fixture other players.
    const stands = placement && byId.get(placement.meeting.match.fixture.id);
    if (outcome instanceof Refusal) findings.refusedAt(place, outcome);
    else if (!placement || (placement.takesResult && (!stands || bothOf(stands) !== bothOf(row))))
      findings.problem(place, hasTie ? 'no-fixture/tie' : theirs.has(bothOf(row)) ? 'no-fixture/more' : 'no-fixture', {
        home,
        away,
      });
    else {
      const { meeting, other, choice, data, takesResult } = placement;
      const values = { home, away, key, title: titleOf(data, other ?? meeting), inFile: listedScoreText(row) };
      const inLeague = listedScoreText(storedAs(row, other ?? meeting, data));
      const next = theirs.get(bothOf(row))?.find(({ match }) => match.fixture.call && !match.outcome);
      if (choice === null) findings.problem(place, 'match-differs', { ...values, inLeague });
      else if (other && !choice)
        findings.notice(place, 'next-match', { ...values, inLeague, next: titleOf(data, meeting) });
      else if (row.goals && !takesResult && !other && bringsResults && next && !used.has(next.match.fixture.id))
        findings.notice(place, 'stored-already', values);
    }
  }
}

/** The rows' names must already be those of the competition. `club` is given each match that is played. */
export function planDrawn(
  rows: readonly PaperRow[],
  data: CompetitionData,
  club: ClubRecords,
  { conflicts, rowConflicts }: ImportRequest,
  findings: Findings,
): DrawnPlan {
  const start = { ...data, state: stateOf(withCurrentClubs(data.state.competition, data.playersById)) };
  const choiceFor = ({ key }: PaperRow): ConflictChoice | null => rowConflicts?.[key] ?? conflicts ?? null;
  const chosen = placeRows(rows, start, club, choiceFor);
  report(rows, chosen, findings);
  // A second match for which there is no fixture stays among the conflicts, so that the choice can be changed.
  const isInVain = (row: PaperRow): boolean => choiceFor(row) === 'both' && !chosen.placements.has(row);
  const placing = rows.some(isInVain)
    ? placeRows(rows, start, club, (row) => (isInVain(row) ? null : choiceFor(row)))
    : chosen;
  const placed = rows.flatMap((row) => placing.placements.get(row) ?? []);
  const changes = placed.filter(({ row }) => placing.outcomes.get(row) === true);
  const results = changes.filter(({ takesResult }) => takesResult).map(({ meeting }) => meeting.match);
  return {
    after: placing.data.state.competition,
    fixtures: placed.map((one) => previewOf(one, placing)),
    replaces: results.flatMap((match) => [match, ...match.games]).map(({ fixture }) => fixture.id),
    results: results.length,
    dates: changes.length - results.length,
  };
}
