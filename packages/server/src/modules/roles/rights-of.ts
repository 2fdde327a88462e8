import { type Right, rights } from '@jazb/core/access';
import type { Role } from './tables';

export function rightsOf(role: Pick<Role, 'isSenior' | 'rights'>): Right[] {
  return rights.filter((right) => role.isSenior || role.rights.includes(right));
}
