/** A league of two, and the report of its one fixture as the match screen would send it: 1:0, with a foul. */
export async function leagueWithReport(call) {
  const players = await call('players.ensure', { people: ['Anna', 'Łukasz'] });
  const { id } = await call('competitions.create', { name: 'League', entrants: players.map((player) => player.id) });
  const { rounds } = await call('competitions.fixtures', { id });
  const [{ id: fixtureId, home, away }] = rounds[0].fixtures;
  const [one, none] = [1, 0].map((count) => ({ home: count, away: 0 }));
  const report = {
    key: 'packaged-match',
    fixtureId,
    players: { home: [home.players[0].id], away: [away.players[0].id] },
    kits: { home: 'red', away: 'yellow' },
    report: {
      score: one,
      decider: 'regular-time',
      shootOut: null,
      seconds: 600,
      goals: [{ side: 'home', second: 70, minute: 2, ownGoal: false, replay: null }],
      fouls: [{ side: 'away', kind: 'push', second: 30, at: { x: 0, z: 0 }, sanction: 'free-kick' }],
      shots: one,
      saves: none,
      corners: none,
      placingKicks: none,
      colourKept: none,
    },
  };
  return { id, report, winner: home.name };
}
