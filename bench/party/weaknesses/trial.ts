import type { MatchInput } from '../../../core/game/match/input.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { SKILLS } from '../../../core/game/opponent/ladder.ts';
import type { Level, PLAIN_LEVELS } from '../../../core/vocabulary.ts';
import { filtered, type Habits, HUMAN, PERSON } from '../../fairness/person.ts';
import { type ControllerMaker, computer, lead, playSeriesMatch } from '../../fairness/series.ts';
import type { ScriptedDevice } from '../../people/hand.ts';
import { throughDevice } from '../../people/through-device.ts';
import * as advice from './advice.ts';

export type Character = Exclude<Level, (typeof PLAIN_LEVELS)[number]>;

/** A scripted person, made better or worse. */
interface Person {
  /** In a few words, for the report. */
  readonly name: string;
  readonly device: ScriptedDevice;
  readonly habits: Habits;
  /** A novice leaves wall and keeper where the help puts them, unless he is told what to do with his wall. */
  readonly isNovice?: boolean;
}

const novice = (degrees: number): Person => ({
  name: `a novice with ${degrees}°`,
  device: 'mouse',
  isNovice: true,
  habits: {
    shots: { ...SKILLS.beginner.shots, feet: ['all-round'] },
    readsLie: 0,
    trialKicks: 0,
    aimError: degrees * HUMAN.aim,
  },
});

const player = (degrees: number, reaction: number, device: ScriptedDevice = 'mouse'): Person => ({
  name: `${degrees}° and ${1000 * reaction} ms by ${device}`,
  device,
  habits: { aimError: degrees * HUMAN.aim, keeper: { ...PERSON.keeper, reaction } },
});

interface Trial {
  /** Someone of about that character's strength, since that is who meets it in a career. */
  readonly person: Person;
  /** What the character's `weakness` in the catalogue says. */
  readonly advice: advice.AdvisedMind;
  readonly movesWall?: boolean;
}

export const TRIALS: Readonly<Record<Character, Trial>> = {
  windup: { person: novice(11), advice: advice.waitBeforeShooting },
  rusty: { person: novice(7), advice: advice.turnHisBack },
  cannon: { person: novice(2), advice: advice.layTheWall, movesWall: true },
  padlock: { person: player(4.5, 0.45), advice: advice.feint },
  catapult: { person: player(3, 0.45), advice: advice.standTheWallBack },
  corkscrew: { person: player(0, 0.3), advice: advice.swingTheAim },
  clockwork: { person: player(0, 0.2, 'gamepad'), advice: advice.keepKeeperMoving },
  mainframe: { person: player(0, 0.2, 'gamepad'), advice: advice.changeFeet },
};

const KEEPING: readonly MatchInput['type'][] = ['lift', 'keeper', 'dive', 'guess', 'keeper-play'];

export const personAgainst =
  (character: Character, isAdvised: boolean): ControllerMaker =>
  (side, seed) => {
    const { person, movesWall, advice: stated } = TRIALS[character];
    const unused = person.isNovice ? [...KEEPING, ...(isAdvised && movesWall ? [] : ['wall'])] : [];
    let table: Match | undefined;
    const show: advice.Pupil['show'] = (stance) => table?.send(side, { type: 'stance', ...stance });
    const mind = (isAdvised ? stated : advice.ignore)({ side, seed, habits: person.habits, show });
    const control = throughDevice(
      person.device,
      (match, events) =>
        mind(
          filtered(match, ({ type }) => !unused.includes(type)),
          events,
        ),
      side,
      seed,
    );
    return (match, events) => {
      table = match;
      control(match, events);
    };
  };

export interface TrialOrder {
  readonly character: Character;
  readonly isAdvised: boolean;
  readonly seed: number;
}

/** @public Plays a full match, and gives the person's lead in goals. A worker finds it by its name. */
export const playTrial = ({ character, isAdvised, seed }: TrialOrder): number =>
  lead(playSeriesMatch(personAgainst(character, isAdvised), computer(character), seed, {}));
