export const refreshInterval = 60_000;
