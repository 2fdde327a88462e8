// Apart from their operations, so that a public page can keep a session without loading any schema.
export const refreshRoutes = {
  employer: { method: 'POST', path: '/api/v2/refresh' },
  jobseeker: { method: 'POST', path: '/api/v2/jobseeker/refresh' },
  operator: { method: 'POST', path: '/api/v2/operator/refresh' },
} as const;
