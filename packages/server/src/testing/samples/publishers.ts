export const unguardedTables = ['publishers'];
