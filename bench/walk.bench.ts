import { withScratchClub } from '../scripts/app/scratch-club.ts';
import { atLeast, type Measurement } from './measurement.ts';
import { walk } from './walk/walk.ts';

const STEPS = 100_000;

/** If a check fails, the walk throws an error that names the step. */
export async function measure(): Promise<Measurement[]> {
  const { steps, ...counts } = await withScratchClub((call) =>
    withScratchClub((deputy) => walk(call, 1_000, STEPS, deputy)),
  );
  const detail = Object.entries(counts)
    .map(([kind, count]) => `${count} ${kind}`)
    .join(', ');
  return [atLeast('Steps of the organiser’s walk without a broken promise', steps, STEPS, detail)];
}
