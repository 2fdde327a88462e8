export { CodeField } from './code-field';
export { blankPassword, newPassword, PasswordFields } from './password-fields';
export { useLeave, useLogOut } from './use-log-out';
