export const privacyTables = '';
