export const seekerPaths = {
  login: '/jobseeker-auth/login',
  register: '/jobseeker-auth/register',
  dashboard: '/jobseeker/dashboard',
  resume: '/jobseeker/resume',
  history: '/jobseeker/history',
  alerts: '/jobseeker/preferences',
  account: '/jobseeker/account',
} as const;
