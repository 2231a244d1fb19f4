import { writeFileSync } from 'node:fs';
import { simulateMatch } from '../core/game/opponent/simulate.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { bySide } from '../core/vocabulary.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';

/** A program that writes the hand-over file of a double league, all played on screen, to a path. */

const [path = '', size = ''] = process.argv.slice(2);

await loadPhysics();
// It is longer than gzip's memory, so its copies take as much room as different matches would.
const report = simulateMatch({ levels: { home: 'club', away: 'club' }, seed: 2 });

await withScratchClub(async (call) => {
  const entrants = Array.from({ length: Number(size) }, (_, at) => `Player ${at + 1}`);
  const stages = [{ kind: 'round-robin', legs: 2 } as const];
  const { id } = await call('competitions.create', { name: `League of ${size}`, entrants, stages });
  const { rounds } = await call('competitions.fixtures', { id, limit: entrants.length ** 2 });
  for (const fixture of rounds.flatMap(({ fixtures }) => fixtures)) {
    const players = bySide((side) => fixture[side].players[0]?.id ?? 0);
    const kits = bySide((side) => fixture[side].players[0]?.kit ?? 'red');
    await call('matches.report', { key: `fixture-${fixture.id}`, fixtureId: fixture.id, players, kits, report });
  }
  writeFileSync(path, (await call('handover.export', { id })).bytes);
});
