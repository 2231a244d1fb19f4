import { organise } from './organiser.ts';
import { testClub } from './test-club.ts';

export const RULE = { every: 30, most: 3 };

/** S is rated 1543 and W 1457, after four matches in `league`. Everyone else has a newcomer's 1500. */
export async function ratedClub(club = undefined) {
  const own = club ?? (await testClub());
  const league = await organise(['S', 'W'], { name: 'League', stages: [{ kind: 'round-robin', legs: 4 }] }, own);
  await league.playOut();
  return { club: own, league };
}
