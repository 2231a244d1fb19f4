import { testClub } from '../../electron/testing/test-club.ts';
import { AWKWARD_NAMES } from './sample-files.ts';

/** Enters a result with a winner, and now and then a foul, for up to `count` open fixtures. */
async function playOn(call, id, count = Infinity) {
  for (let played = 0; played < count; played++) {
    const { rounds } = await call('competitions.fixtures', { id, only: 'open', limit: 1 });
    const [meeting] = rounds.flatMap(({ fixtures }) => fixtures);
    const fixture = meeting?.games.find(({ status }) => status === 'ready' || status === 'called') ?? meeting;
    if (!fixture) return;
    const goals =
      played % 3 === 0 ? { home: 12, away: 7 + (played % 4) } : { home: played % 5, away: 5 + (played % 7) };
    const fouls = played % 4 === 0 ? [{ side: 'home', kind: played % 8 === 0 ? 'push' : 'wrong-colour' }] : [];
    await call('results.enter', { fixtureId: fixture.id, goals, fouls });
  }
}

/** A competition between players whose names are hard on files. */
export async function awkwardCompetition(format = {}, results = Infinity) {
  const { call, folder } = await testClub();
  const players = await call('players.ensure', { people: AWKWARD_NAMES });
  const entrants = players.map(({ id }) => id);
  const { id } = await call('competitions.create', { name: 'Liga <2024/25>', seed: 1, entrants, ...format });
  await playOn(call, id, results);
  const exported = (sheet, kind, language = 'en') =>
    call('files.export', { subject: { kind: 'competition', id }, sheet, format: kind, language });
  const text = async (...choices) => Buffer.from((await exported(...choices)).bytes).toString();
  return { call, folder, id, exported, text };
}
