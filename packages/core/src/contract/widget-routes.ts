// Apart from their operations, so that a widget can call them without loading any schema.
export const widgetRoutes = {
  listCompanyJobs: { method: 'GET', path: '/api/v2/public/companies/{slug}/jobs' },
  listPublisherJobs: { method: 'GET', path: '/api/v2/public/publishers/{slug}/jobs' },
  getPublicJob: { method: 'GET', path: '/api/v2/public/jobs/{id}' },
  applyToJob: { method: 'POST', path: '/api/v2/public/jobs/{id}/applications' },
  listProvinces: { method: 'GET', path: '/api/v2/provinces' },
  recordVisit: { method: 'POST', path: '/api/insertVisit' },
} as const;
