import { SKILLS } from '../../core/game/opponent/ladder.ts';
import { LEVELS } from '../../core/vocabulary.ts';
import { byMouse, filtered, HUMAN, mindOf } from '../fairness/person.ts';
import { type ControllerMaker, computer, playSeries, record, wins } from '../fairness/series.ts';
import { atLeast, type Measurement } from '../measurement.ts';

const DEFENCE: readonly string[] = ['wall', 'lift', 'keeper', 'dive', 'guess', 'keeper-play'];

/** The novice uses one foot and no spin. He never defends, so wall and keeper stay where the default help puts them. */
const mind: ControllerMaker = (side, seed) => {
  const habits = { shots: { ...SKILLS.beginner.shots, feet: ['all-round'] }, readsLie: 0, trialKicks: 0 } as const;
  const person = mindOf(side, seed, { ...habits, aimError: 3 * HUMAN.aim });
  return (match, events) =>
    person(
      filtered(match, ({ type }) => !DEFENCE.includes(type)),
      events,
    );
};

export async function novice(matches: number): Promise<Measurement[]> {
  const played = await playSeries(byMouse(mind), computer(LEVELS[0]), { ruleSet: 'amateur', matches });
  return [atLeast(`a novice beats ${LEVELS[0]}, % of matches`, (100 * wins(played)) / matches, 70, record(played))];
}
