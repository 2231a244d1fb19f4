export const desktopCalls = {};
