import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { inWords } from '../../../core/text/translate.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Judge } from '../judge.ts';
import type { Life } from '../life.ts';
import { numberOf, playersIn, type Snapshot } from '../snapshot.ts';
import { checkKnockouts } from './knockouts.ts';

/** What holds for a competition after any change. */

/** Someone who only won walkovers is no no-show. */
function checkNoShows(judge: Judge, { view, fixtures, matches }: Snapshot): void {
  const played = new Set(
    matches.flatMap(({ matchId, home, away }) =>
      matchId === null ? [] : [home.entrantId, away.entrantId, home.partnerId, away.partnerId],
    ),
  );
  const missed = fixtures
    .filter(({ gameRound }) => gameRound === null)
    .flatMap((fixture) =>
      SIDES.filter((side) => fixture.absent === side || fixture.absent === 'both').map(
        (side) => fixture[side].entrantId,
      ),
    );
  const away = new Set([...missed, ...view.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id)]);
  const worst = Math.max(0, ...view.places.filter(({ entrant }) => played.has(entrant.id)).map(({ place }) => place));
  for (const { entrant, place } of view.places)
    judge.holds(
      played.has(entrant.id) || !away.has(entrant.id) || place > worst,
      'Someone who never came is placed below all who played.',
      entrant.name,
    );
}

function checkEveningWinner(judge: Judge, { view, matches }: Snapshot): void {
  if (view.stages.length > 1 || !view.stages[0]?.evening) return;
  // As in the table, a walkover is a match.
  const sides = matches.flatMap(({ entered, home, away }) => (entered ? [home, away] : []));
  const playedBy = (id: number): number =>
    sides.filter((side) => side.entrantId === id || side.partnerId === id).length;
  const counts = view.entrants.map(({ id }) => playedBy(id)).sort((a, b) => a - b);
  const usual = counts[Math.floor((counts.length - 1) / 2)] ?? 0;
  for (const { entrant } of view.places.filter(({ place }) => place === 1))
    judge.holds(
      2 * playedBy(entrant.id) >= usual,
      'The winner of an open evening has at least half the usual number of matches.',
      `${entrant.name} has ${playedBy(entrant.id)}, and ${usual} are usual`,
    );
}

/** How many games of a meeting repeat a pairing. A deciding game may, and a walkover is no game. */
function repeatsIn({ games }: FixtureView): number {
  const pairs = games.filter(({ needsWinner, status }) => !needsWinner && status !== 'walkover').map(playersIn);
  const whole = pairs.filter(({ length }) => length === 2).map(String);
  return whole.length - new Set(whole).size;
}

/** A merge of two team mates can leave such a repeat, which a file or an undo may then bring. */
function checkMeetings(judge: Judge, before: readonly Snapshot[], after: Snapshot): void {
  for (const meeting of after.fixtures.filter(repeatsIn))
    judge.holds(
      before
        .flatMap(({ fixtures }) => fixtures)
        .some((was) => numberOf(was.id) === numberOf(meeting.id) && repeatsIn(was) > 0),
      'No two players meet twice in a meeting of teams.',
      meeting.games.map((game) => `${playersIn(game).join(' v ')} ${game.status}`),
    );
}

export async function checkCompetition(
  { judge, office }: Life,
  before: readonly Snapshot[],
  after: Snapshot,
): Promise<void> {
  const { id, setup } = after.view;
  // The list puts a small club's competitions through the check that hand-overs and restores must pass.
  for (const { damage } of await office.call('competitions.list'))
    judge.holds(!damage, 'Every competition is consistent.', inWords(damage, 'en'));
  checkNoShows(judge, after);
  checkEveningWinner(judge, after);
  checkMeetings(judge, before, after);
  checkKnockouts(judge, after);
  if (!setup.schedule.start) return;
  const { rounds, endsAt } = await office.call('competitions.timetable', { id });
  for (const { startsAt } of rounds)
    judge.holds(startsAt > 0 && startsAt <= (endsAt ?? 0), 'Every round begins before the timetable ends.');
}
