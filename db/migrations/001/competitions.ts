export const competitionTables = '';
