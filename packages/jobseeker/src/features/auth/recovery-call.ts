import { ApiError } from '@jazb/core/client';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** Words a fault of the server's as a fault of the recovery, so the user does not blame the code. */
export async function inRecovery<Answer>(calling: Promise<Answer>, i18n: I18n): Promise<Answer> {
  try {
    return await calling;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code < 500) throw error;
    throw new ApiError(error.code, i18n._(msg`Server error during recovery. Please try again.`));
  }
}
