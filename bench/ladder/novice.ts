import { SKILLS } from '../../core/game/opponent/ladder.ts';
import { LEVELS } from '../../core/vocabulary.ts';
import { createPerson, filtered, HUMAN } from '../fairness/person.ts';
import { type ControllerMaker, computer, playSeries, record, wins } from '../fairness/series.ts';
import { atLeast, type Measurement } from '../measurement.ts';

const DEFENCE: readonly string[] = ['wall', 'lift', 'keeper', 'dive', 'guess', 'keeper-play'];

/** The novice uses one foot and no spin. He never defends, so wall and keeper stay where the default help puts them. */
const player: ControllerMaker = (side, seed) => {
  const habits = { shots: { ...SKILLS.beginner.shots, feet: ['all-round'] }, readsLie: 0, trialKicks: 0 } as const;
  const person = createPerson(side, seed, { ...habits, aimError: 3 * HUMAN.aim });
  return (match, events) =>
    person(
      filtered(match, ({ type }) => !DEFENCE.includes(type)),
      events,
    );
};

export async function novice(matches: number): Promise<Measurement[]> {
  const played = await playSeries(player, computer(LEVELS[0]), { ruleSet: 'amateur', matches });
  return [atLeast(`a novice beats ${LEVELS[0]}, % of matches`, (100 * wins(played)) / matches, 70, record(played))];
}
