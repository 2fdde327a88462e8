import type { MessageDescriptor } from '@lingui/core';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** A page of the operator console. */
export interface OperatorPage {
  /** Below `/operator/`. */
  path: string;
  load: () => Promise<ComponentType>;
  /** Absent for a page that only another leads to. `Badge` counts what waits there. */
  menu?: { title: MessageDescriptor; Icon: LucideIcon; Badge?: ComponentType };
  /** It is left out where billing is off. */
  needsBilling?: true;
}
