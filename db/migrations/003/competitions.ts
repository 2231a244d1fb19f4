export const competitionColumns = '';
