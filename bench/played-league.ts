import { writeFileSync } from 'node:fs';
import { simulateMatch } from '../core/game/opponent/simulate.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { bySide } from '../core/vocabulary.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import { numberedNames } from './competitions.ts';

/** `node played-league.ts PATH SIZE` writes the hand-over file of a two-leg league whose matches were all played on screen. */

const [path = '', size = ''] = process.argv.slice(2);

await loadPhysics();
// One report serves for every match. It is longer than gzip's window, so its copies pack no better than different reports.
const report = simulateMatch({ levels: { home: 'club', away: 'club' }, seed: 2 });

await withScratchClub(async (call) => {
  const entrants = numberedNames(Number(size));
  const stages = [{ kind: 'round-robin', legs: 2 } as const];
  const { id } = await call('competitions.create', { name: `League of ${size}`, entrants, stages });
  const { rounds } = await call('competitions.fixtures', { id, limit: entrants.length ** 2 });
  for (const fixture of rounds.flatMap(({ fixtures }) => fixtures)) {
    const players = bySide((side) => fixture[side].players.map(({ id }) => id));
    const kits = bySide((side) => fixture[side].players[0]?.kit ?? 'red');
    await call('matches.report', { key: `fixture-${fixture.id}`, fixtureId: fixture.id, players, kits, report });
  }
  writeFileSync(path, (await call('handover.export', { id })).bytes);
});
