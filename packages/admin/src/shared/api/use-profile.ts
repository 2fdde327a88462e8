import type { Right } from '@jazb/core/access';
import type { OutputOf } from '@jazb/core/contract/operation';
import type { getMenu, Profile } from '@jazb/core/contract/profile';
import { createContext, use } from 'react';

export type MenuSection = OutputOf<typeof getMenu>['data'][number];

/** What the guard has fetched before any page of the employer area shows. */
export const EmployerContext = createContext<{ profile: Profile; menu: MenuSection[] } | null>(
  null,
);

function useEmployer(): { profile: Profile; menu: MenuSection[] } {
  const employer = use(EmployerContext);
  if (!employer) throw new Error('The profile is known only inside the employer area.');
  return employer;
}

export function useProfile(): Profile {
  return useEmployer().profile;
}

export function useMenu(): MenuSection[] {
  return useEmployer().menu;
}

export function useCan(right: Right): boolean {
  return useProfile().canSee.includes(right);
}
