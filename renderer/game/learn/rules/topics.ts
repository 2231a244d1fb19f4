/** Every rule once, under the topic where a player would look for it. */
export const TOPICS = {
  colour: ['R1', 'R2', 'R7', 'H1', 'H6', 'H10', 'H13', 'H17'],
  kickOff: ['R3', 'R6', 'R15', 'H2', 'H5'],
  goals: ['R14', 'R8', 'H3', 'H4'],
  wall: ['R11', 'R12', 'R13', 'H7', 'H8', 'H9'],
  keeper: ['R10', 'H11'],
  out: ['R17', 'R16', 'R18'],
  freeKicks: ['R9', 'R21', 'R22', 'H16'],
  penalties: ['R19', 'R20', 'H12'],
  time: ['R4', 'R5', 'H14', 'H15', 'H18'],
} as const;

/** In a match by the tournament rules, these replace the others where they differ. */
export const TOURNAMENT_RULES = ['T1', 'T2', 'T3', 'T4', 'T5', 'T6'] as const;

export type Topic = keyof typeof TOPICS;
export type RuleNumber = ((typeof TOPICS)[Topic] | typeof TOURNAMENT_RULES)[number];

export const isHouseRuling = (rule: RuleNumber): boolean => rule.startsWith('H');
