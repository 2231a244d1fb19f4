export const seasonTables = '';
