import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import { secret } from '../fields';
import { defineOperation, type Operation } from './operation';

/** For an operation that sets one image, sent as `image`. */
export const imageUpload: NonNullable<Operation['uploads']> = {
  fields: ['image'],
  maxFiles: 1,
  maxBytes: limits.imageBytes,
};

export const readImage = defineOperation({
  summary: "A logo or a member's photo. The key cannot be guessed, and changes with the image.",
  method: 'GET',
  path: '/api/v2/images/{key}',
  access: { caller: 'anyone' },
  duringMaintenance: true,
  input: z.object({ key: secret(msg`Id`) }),
  output: 'file',
});
