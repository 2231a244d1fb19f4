import type { Player } from '../../../core/club/people/player.ts';
import type { Life } from '../life.ts';
import { countedResults, isSingles, listedEvents, totalsOf } from '../model/model.ts';
import { living, nameOf, personWithId } from '../model/people.ts';
import { addDays, dayAt } from '../model/zone.ts';
import { hasLeaver, isOpen } from '../snapshot.ts';
import { readCalendar } from './calendar.ts';
import { checkNames } from './names.ts';
import { checkRecord } from './screens.ts';
import { columns, exported } from './sheets.ts';
import type { Website } from './website.ts';

/** The outlets that reach across competitions. */

async function checkPeople(life: Life, players: readonly Player[]): Promise<void> {
  const { judge, office } = life;
  const people = living(office.model.people);
  judge.same(
    players.map(({ name }) => name).sort(),
    people.map(nameOf).sort(),
    'The list of players has just those who exist.',
  );
  for (const person of people) {
    const { guest, club, categories } = players.find(({ id }) => id === person.id) ?? {};
    judge.same(categories?.includes('Junior'), person.isJunior, 'A category follows the latest list.', nameOf(person));
    judge.same(
      { isMember: !guest, club },
      { isMember: person.isMember, club: person.club },
      'Members and guests are who was typed.',
      nameOf(person),
    );
  }
  const sheet = await exported(life, { kind: 'players' }, 'players', 'json');
  checkNames(life, sheet, false, 'The sheet "players"');
  judge.same(
    columns(JSON.parse(sheet), 'name', 'club', 'guest'),
    players.map(({ name, club, guest }) => [name, club, guest]),
    'The sheet "players" agrees with the screens.',
  );
}

async function checkRecords(life: Life): Promise<void> {
  const { judge, office, random } = life;
  const { model, call } = office;
  const [people, results] = [living(model.people), countedResults(model)];
  for (const doubles of [false, true]) {
    const own = results.filter((result) => isSingles(result) !== doubles && !result.given);
    const rated = people
      .filter(({ isMember }) => isMember)
      .map((person) => [nameOf(person), totalsOf(own, person.names).played]);
    const rows = await call('ratings.list', { doubles });
    judge.same(
      rows.map(({ player, played }) => [player.name, played]).sort(),
      rated.filter(([, played]) => played).sort(),
      'The ratings have the members, with the matches that were typed and had no handicap.',
    );
  }
  for (const [matchId, typed] of model.friendlies)
    checkRecord(life, await call('matches.get', { matchId }), typed, 'A friendly');
  for (const person of random.shuffled(people).slice(0, 4)) {
    const { totals, recent } = await call('players.record', { id: person.id });
    judge.same(
      totals,
      totalsOf(results.filter(isSingles), person.names),
      "A player's page adds up what was typed.",
      nameOf(person),
    );
    const days = results.flatMap((result) => (totalsOf([result], person.names).played ? result.days : []));
    for (const { playedAt } of recent)
      judge.holds(
        days.includes(dayAt(playedAt)),
        "A player's page has each match on its day.",
        `${nameOf(person)} on ${dayAt(playedAt)}`,
      );
  }
}

async function checkSeasons(life: Life): Promise<void> {
  const { judge, office } = life;
  const { model, call } = office;
  judge.same(
    (await call('seasons.list')).map(({ id }) => id).sort(),
    [...model.seasons.keys()].sort(),
    'The seasons are those that were made.',
  );
  for (const [id, added] of model.seasons) {
    const { events, rows } = await call('seasons.get', { id });
    const expected = [...added].filter((one) => !office.event(one).isDeleted);
    judge.same(events.map((one) => one.id).sort(), expected.sort(), 'A season has the competitions that were added.');
    const views = (await office.lookAt(events.map((one) => one.id))).map(({ view }) => view);
    for (const { playerId, name, results } of rows) {
      judge.holds(personWithId(model.people, playerId)?.isMember, "A season's ranking has only members.", name);
      for (const [at, { entrants, places }] of views.entries()) {
        const own = entrants.filter(({ players }) => players.some((player) => player?.id === playerId));
        const earned = places
          .filter(({ entrant }) => own.some((one) => one.id === entrant.id))
          .map(({ place }) => place);
        const place = results[at]?.place;
        judge.holds(
          !place || places.length === 0 || earned.includes(place),
          "A season's places are those of its competitions.",
          `${name} has ${place}, not ${earned}`,
        );
      }
    }
    const sheet = await exported(life, { kind: 'season', id }, 'ranking', 'json');
    checkNames(life, sheet, false, 'The sheet "ranking"');
    judge.same(
      columns(JSON.parse(sheet), 'rank', 'name', 'points'),
      rows.map(({ rank, name, points }) => [rank, name, points]),
      'The sheet "ranking" agrees with the screens.',
    );
  }
}

async function checkCompetitions(life: Life, site: Website): Promise<void> {
  const { judge, office, clock } = life;
  const { model, call } = office;
  const [ids, summaries] = [listedEvents(model).map(({ id }) => id), await call('competitions.list')];
  judge.same(
    summaries.map(({ id }) => id).sort(),
    ids.toSorted(),
    'The list has the competitions that are not deleted.',
  );
  const snapshots = await office.lookAt(ids);
  for (const { view } of snapshots)
    judge.same(
      { ...view, ...summaries.find(({ id }) => id === view.id) },
      view,
      "The list agrees with a competition's page.",
    );

  const { next, overdue } = await call('calendar.agenda');
  const listed = [...next, ...overdue].flatMap(({ competitionId, date, fixtures }) =>
    Array(date ? fixtures : 0).fill(`${competitionId} ${date}`),
  );
  const due = snapshots
    .flatMap(({ view, fixtures }) => (view.archived ? [] : fixtures.filter((one) => !hasLeaver(view, one))))
    .filter(
      (one) =>
        one.gameRound === null &&
        (isOpen(one) || one.status === 'waiting') &&
        one.id > 0 &&
        (one.date ?? '') >= addDays(clock.today, -365),
    );
  judge.same(
    listed.sort(),
    due.map(({ competitionId, date }) => `${competitionId} ${date}`).sort(),
    'The agenda has the dated fixtures that are open.',
  );
  judge.holds(
    next.every(({ date }) => (date ?? '') >= clock.today) && overdue.every(({ date }) => (date ?? '') < clock.today),
    'What is overdue is before today.',
  );

  const byUid = (text = ''): unknown[] => readCalendar(text).sort((a, b) => a.uid.localeCompare(b.uid));
  const parts = snapshots.map(({ view }) => (view.archived ? '' : site.get(`competition-${view.id}.ics`)));
  for (const whole of [site.get('calendar.ics'), await exported(life, { kind: 'club' }, 'calendar', 'ics')])
    judge.same(byUid(whole), byUid(parts.join('')), "The club's calendar is those of its competitions.");
}

export async function checkClub(life: Life, site: Website, players: readonly Player[]): Promise<void> {
  await checkPeople(life, players);
  await checkRecords(life);
  await checkSeasons(life);
  await checkCompetitions(life, site);
}
