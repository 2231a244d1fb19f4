export const competitionCalls = {};
