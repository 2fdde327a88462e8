export const unguardedTables = ['maintenance', 'provider_health'];
