import { inEnglish } from '../../../../core/text/translate.ts';
import { letters, organise, pairOf } from '../../../testing/organiser.ts';
import { testClub } from '../../../testing/test-club.ts';

/** The deputy's club has players and a competition of its own, so that no id agrees by chance. */
export async function handedOver(names = letters(4), options = {}) {
  const owner = await organise(names, options);
  const club = await testClub({ clock: () => ++owner.time.now });
  await organise(['Xaver', 'B', 'Yvonne'], { name: 'Own' }, club);
  const { competitionId } = await club.call('handover.import', { file: await owner.ask('handover.export') });
  const deputy = await organise([], { id: competitionId }, club);
  const back = async (choices) => ({ file: await deputy.ask('handover.export'), ...choices });
  return { owner, deputy, back };
}

export const results = async ({ fixtures }) =>
  (await fixtures()).flatMap((one) => (one.scoreText ? `${pairOf(one)} ${inEnglish(one.scoreText)}` : []));
