import { Refusal } from '../../../core/refusal.ts';
import { happens } from '../chance.ts';
import { someInHand } from '../commands/commands.ts';
import type { Life } from '../life.ts';
import type { Actions } from './calls.ts';

/** Whatever is in hand is rehearsed, from wherever it stands. The model notes nothing. */
async function rehearse(life: Life): Promise<boolean> {
  const { office, judge, random } = life;
  const [seen] = await someInHand(life);
  if (!seen) return false;
  const [
    {
      call,
      context: { club },
    },
    { id, name },
  ] = [office, seen.view];
  const [version, toTheEnd] = [club.version, happens(random, 0.3)];
  judge.doing = () => `${name}, rehearsed${toTheEnd ? ' to the end' : ''}`;
  await call('rehearsal.begin', { id });
  try {
    await call('rehearsal.play', { toTheEnd });
    const { played, status } = await call('competitions.get', { id });
    judge.holds(played >= seen.view.played, 'A rehearsal takes no result back.');
    judge.holds(!toTheEnd || status === 'finished' || seen.view.archived, 'A rehearsal is played to its end.');
    const answer = await call('players.add', { name: 'Nobody' }).catch((error) => error);
    judge.holds(answer instanceof Refusal, 'A rehearsal refuses what would be lost with it.');
  } finally {
    await call('rehearsal.end');
    judge.same(club.version, version, 'A rehearsal writes nothing to the club.');
  }
  return true;
}

export const rehearsalActions = {
  'rehearsal.begin': { weight: 2, take: rehearse },
  'rehearsal.play': { partOf: 'rehearsal.begin' },
  'rehearsal.end': { partOf: 'rehearsal.begin' },
} satisfies Partial<Actions>;
