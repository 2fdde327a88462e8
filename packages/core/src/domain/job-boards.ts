export const bindingStatus = { enabled: 1, expired: 0 } as const;
export const bindingsPerPage = 10;
/** How far back a new account's mailbox is read. */
export const defaultMailDays = 30;

/** The part of an ad's code that is shown, and that mail is matched by. */
export function jobCodeOf(code: string): string {
  return code.slice(code.lastIndexOf('/') + 1);
}
