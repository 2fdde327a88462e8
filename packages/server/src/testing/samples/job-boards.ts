export const unguardedTables = ['job_boards'];
