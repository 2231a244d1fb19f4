import type { Level } from '../../vocabulary.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import { shakier } from './hand-noise.ts';
import { EVERY_SHOT, PLAIN_SKILLS, type Skill } from './skills.ts';

const { beginner, club, league, champion } = PLAIN_SKILLS;

/** The three characters below `club` start from him, with a steadier and quicker hand and a worse keeper. */
const attacker: Skill = {
  ...club,
  tremor: { aim: 0.08, power: 0.022, gap: 0.2, offset: 0.08 },
  deliberation: 1.5,
  keeper: { ...club.keeper, reaction: 0.215, placeError: 0.3 },
};

/** Each character is one of the plain levels, with a style and the weakness that goes with it. */
export const SKILLS: Readonly<Record<Level, Skill>> = {
  ...PLAIN_SKILLS,
  windup: {
    ...beginner,
    tremor: shakier(beginner.tremor, 1.62),
    deliberation: 1.8,
    walls: { set: 0.8, lying: 0.5 },
    keeper: { ...beginner.keeper, reaction: 0.46, cover: 0.75, placeError: 0.75 },
    flaw: 'runs-down',
  },
  rusty: {
    ...beginner,
    tremor: shakier(beginner.tremor, 1.5),
    deliberation: 1.7,
    keeper: { ...beginner.keeper, reaction: 0.44, cover: 0.85 },
    flaw: 'dozes',
  },
  cannon: {
    ...attacker,
    tremor: shakier(attacker.tremor, 0.7),
    shots: { feet: ['hard'], gaps: [0, 0.6, 1], offsets: [0], powers: [1, 0.9] },
    optimism: 100,
    shotRange: 80,
  },
  padlock: {
    ...attacker,
    tremor: shakier(attacker.tremor, 1.5),
    placing: { foot: 'all-round', gaps: [0, 0.85] },
    walls: { set: 0, lying: 0 },
    keeper: { ...champion.keeper, handSpeed: 20, placeError: 0.33 },
    flaw: 'follows-aim',
  },
  catapult: {
    ...attacker,
    tremor: shakier(attacker.tremor, 0.82),
    optimism: 1.3,
    shots: { ...EVERY_SHOT, feet: ['lob'], gaps: [1.3, 0.6, 1, 1.6, 2, 2.5], offsets: [0] },
    flaw: 'misjudges-far-wall',
  },
  corkscrew: {
    ...league,
    tremor: shakier(league.tremor, 1.05),
    placing: { foot: 'all-round', gaps: [0, 0.45] },
    shots: { ...EVERY_SHOT, feet: ['all-round'], offsets: [MAX_OFFSET, -MAX_OFFSET] },
    keeper: { ...league.keeper, reaction: 0.23, placeError: 0.27 },
    flaw: 'gets-dizzy',
  },
  clockwork: {
    ...league,
    tremor: shakier(league.tremor, 0.63),
    shotRange: 26,
    placing: champion.placing,
    keeper: { ...league.keeper, handSpeed: 19, placeError: 0.21 },
    flaw: 'needs-calm',
  },
  mainframe: {
    ...champion,
    tremor: shakier(champion.tremor, 0.5),
    readsLie: 1,
    trialKicks: 9,
    walls: { set: 1, lying: 0.8 },
    keeper: { ...champion.keeper, handSpeed: 24, placeError: 0.11, readError: 1 },
    flaw: 'overloads',
  },
};
