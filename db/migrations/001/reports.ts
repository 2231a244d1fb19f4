export const reportTables = '';
