import { atom, type ReadableAtom } from 'nanostores';
import type { KeyValueStorage, UserType } from './create-session';

export interface RegistrationDraft<FirstStep> {
  $firstStep: ReadableAtom<FirstStep | null>;
  keep(firstStep: FirstStep): void;
  purge(): void;
}

/** Holds step one of a registration until the final submit. A password never reaches storage. */
export function createRegistrationDraft<FirstStep extends object>(
  userType: UserType,
  storage: KeyValueStorage,
): RegistrationDraft<FirstStep> {
  const key = `jazb.${userType}.registration`;
  const $firstStep = atom<FirstStep | null>(JSON.parse(storage.getItem(key) ?? 'null'));
  return {
    $firstStep,
    keep(firstStep) {
      const withoutPasswords = (name: string, value: unknown): unknown =>
        name.startsWith('password') ? '' : value;
      storage.setItem(key, JSON.stringify(firstStep, withoutPasswords));
      $firstStep.set(firstStep);
    },
    purge() {
      storage.removeItem(key);
      $firstStep.set(null);
    },
  };
}
