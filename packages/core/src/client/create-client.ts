import { msg } from '@lingui/core/macro';
import type { AnswerOf, Endpoint, InputOf } from '../contract/operation';
import { type Locale, translators } from '../i18n';
import type { UserType } from '../session/create-session';
import { ApiError } from './api-error';
import { type Reply, send, type Upload } from './transport';

/** What an app does about a failure. The call rejects with the same error afterwards. */
export interface ClientEffects {
  onForbidden?: (error: ApiError) => void;
  onPlanExpired?: () => void;
  onMaintenance?: () => void;
  /** Any other failure, unless the call is quiet or the session has ended. */
  onFailure?: (error: ApiError) => void;
}

/** Runs a request with a user's token, and again if the token had to be refreshed. */
export type Authoriser = (
  attempt: (headers: Record<string, string>) => Promise<Reply>,
  userType: UserType,
) => Promise<Reply>;

export interface ClientOptions {
  /** Empty for the page's own origin. */
  origin?: string;
  getLocale: () => Locale;
  authorise?: Authoriser;
  effects?: ClientEffects;
}

export interface CallOptions extends Partial<Upload> {
  /** The caller shows the failure itself. */
  quiet?: boolean;
  /** How long to wait for the answer to a call without files. */
  timeoutMs?: number;
}

export type Call = <Op extends Endpoint>(
  operation: Op,
  input: InputOf<Op>,
  options?: CallOptions,
) => Promise<AnswerOf<Op>>;

function failureOf({ status, body }: Reply, locale: Locale): ApiError | null {
  const { code, message, errors }: Partial<ApiError> = Object(body);
  // A proxy or a captive portal may answer 200 with a page of its own.
  if (status === 200 && code && code >= 200 && code < 300) return null;
  const fallback =
    status === 0
      ? msg`Could not connect to the server`
      : status === 403
        ? msg`You have no access to this section`
        : msg`Server error: try again or contact support`;
  return new ApiError(
    status === 200 ? (code ?? 500) : status,
    message ?? translators[locale]._(fallback),
    errors,
  );
}

export function createClient({
  origin = '',
  getLocale,
  authorise,
  effects = {},
}: ClientOptions): Call {
  return async (operation, input, { files, onProgress, quiet, timeoutMs } = {}) => {
    const attempt = (headers: Record<string, string>): Promise<Reply> =>
      send({
        origin,
        route: operation,
        input,
        timeoutMs,
        headers: { 'accept-language': getLocale(), ...headers },
        upload: files && { files, onProgress },
      });
    const caller = operation.access?.caller;
    const needsToken = caller && caller !== 'anyone' && caller !== 'widget';
    const reply = await (needsToken && authorise ? authorise(attempt, caller) : attempt({}));

    const error = failureOf(reply, getLocale());
    if (!error) return reply.body as AnswerOf<typeof operation>;
    // A 403 that names a field refuses that choice and not the page, and the form shows it.
    if (quiet && error.code === 403 && Object.keys(error.errors).length > 0) throw error;
    if (error.code === 402) effects.onPlanExpired?.();
    else if (error.code === 403) effects.onForbidden?.(error);
    // The storage alone may be down, and leaving the page would lose the form.
    else if (error.code === 503 && !files) effects.onMaintenance?.();
    else if (!quiet && !(needsToken && error.code === 401)) effects.onFailure?.(error);
    throw error;
  };
}
