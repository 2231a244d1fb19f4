export const hallCalls = {};
