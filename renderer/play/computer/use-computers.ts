export const useComputers = (_a: unknown, _b: number): never[] => [];
