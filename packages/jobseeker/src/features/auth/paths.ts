export const forgetPath = '/jobseeker-auth/forget-password';
export const resetPath = '/jobseeker-auth/reset-password';
