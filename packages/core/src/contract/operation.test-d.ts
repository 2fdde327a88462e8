// Checked by the compiler and never run: each expected error is a promise of the contract.
import { defineOperation } from './operation';
import { nothing } from './shapes';

const unguarded = {
  summary: '',
  method: 'GET',
  path: '/',
  input: nothing,
  output: nothing,
} as const;

// @ts-expect-error: an operation must say who may call it
defineOperation(unguarded);
// @ts-expect-error: an employer's operation must name a right
defineOperation({ ...unguarded, access: { caller: 'employer' } });
// @ts-expect-error: the right must be in the catalogue
defineOperation({ ...unguarded, access: { caller: 'employer', right: 'made.up' } });
