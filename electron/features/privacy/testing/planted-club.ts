import { organise } from '../../../testing/organiser.ts';
import { testClub } from '../../../testing/test-club.ts';
import { backUp, csv, idOf } from './outputs.ts';

/** Every spelling of the one person whom the tests leave out or erase. */
export const HIS_NAMES = 'Zeldo|Quuxberg|Formerius|Mergius|Importius';
export const HIM = 'Zeldo Quuxberg';

/** A club in which that person is named wherever a name can stand. `early` is a backup from before his renaming and merge. */
export async function plantedClub() {
  const club = await testClub();
  const { call } = club;
  await call('club.update', { name: 'TKC Ulm' });
  await call('categories.add', { name: `Friends of ${HIM}` });
  await call('players.add', { name: 'Anna', categories: [`Friends of ${HIM}`] });
  await call('players.add', { name: 'Gustav', club: `${HIM} Kickers` });
  const stages = [{ kind: 'round-robin', name: `${HIM} round` }];
  const league = await organise(
    ['Formerius', 'Anna', 'Bernd', 'Gustav', 'Mergius'],
    { name: `${HIM} League`, stages },
    club,
  );
  await league.ask('calendar.dateRounds', { rounds: [1, 5], first: { date: '2099-01-08', venue: 'At Formerius’s' } });
  const fixtureId = (await league.between('Anna', 'Bernd')).id;
  await call('calendar.dateFixture', { fixtureId, appointment: { date: '2099-03-01', venue: 'QUUXBERG’s cellar' } });
  await league.play('Formerius 3:0 Anna', 'Formerius 2:0 Bernd', 'Mergius 1:0 Gustav');
  const adjustments = [{ stage: 0, points: -1, reason: 'Hit Zeldo' }];
  await league.ask('entrants.adjust', { entrantId: await league.entrant('Bernd'), adjustments, agreed: 'all' });
  const early = await backUp(club);
  const earlyFile = await league.ask('handover.export');

  const id = await idOf(club, 'Formerius');
  await call('players.update', { id, name: HIM });
  await call('players.merge', { keepId: id, mergeId: await idOf(club, 'Mergius'), agreed: 'all' });
  const entrants = [
    { name: 'Quuxberg Brothers', players: [id, 'Anna', 'Bernd'] },
    { name: 'Mergius fans', players: ['Carla', 'Dirk', 'Emil'] },
  ];
  const teams = await organise(
    [],
    { name: 'Team day', preset: 'teams', playedBy: { kind: 'team', size: 3 }, entrants },
    club,
  );
  const games = (await teams.fixtures())[0].games;
  for (const game of games) await call('results.enter', { fixtureId: game.id, goals: { home: 2, away: 1 } });
  const cup = await organise([HIM, 'Anna', 'Bernd', 'Carla'], { name: 'Spring cup', preset: 'cup' }, club);
  await cup.playOut();
  const pairs = [{ pair: [id, 'Anna'] }, { pair: ['Carla', 'Dirk'] }];
  await (await organise([], { name: 'Pairs', playedBy: { kind: 'pair' }, entrants: pairs }, club)).playOut();
  const elsewhere = await organise(['Carla', 'Dirk'], { name: 'Without him' }, club);
  await elsewhere.ask('calendar.dateRounds', {
    rounds: [1, 1],
    first: { date: '2099-02-01', venue: `Garage of ${HIM}` },
  });
  const importing = { name: 'Imported', file: csv('zeldo_quuxberg.csv', 'Importius,Anna,4:0', 'Anna,Bernd,1:1') };
  const { competitionId: imported } = await call('files.import', {
    ...importing,
    merges: [{ name: 'Importius', into: HIM }],
  });
  const season = await call('seasons.save', { name: `Year of ${HIM}` });
  await call('seasons.addEvent', { id: season.id, competitionId: cup.id });
  return { ...club, id, league, teams, cup, elsewhere, imported, season, early, earlyFile };
}
