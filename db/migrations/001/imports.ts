export const importTables = '';
