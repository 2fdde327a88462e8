export const employerUserTypeId = 2;

/** Every job has an archive, and the API presents each as this step. */
export const archiveStepId = 1;

export const emergencyLevels = [1, 2, 3, 4] as const;
export type EmergencyLevel = (typeof emergencyLevels)[number];
