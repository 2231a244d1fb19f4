export const seasonCalls = {};
