import type { JobBoard } from '@jazb/core/contract/job-boards';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { found } from '../../platform/refusal';
import { imageUrl } from '../images/images';
import { type BoardRecord, jobBoards } from './tables';

export function presentBoard({ logoKey, ...board }: BoardRecord): JobBoard {
  return { ...board, logo: imageUrl(logoKey) };
}

export async function findBoard({ db }: CompanyScope, id: number): Promise<BoardRecord> {
  const [board] = await db.select().from(jobBoards).where(eq(jobBoards.id, id));
  return found(board);
}

/** `example.ir` for a panel at `panel.example.ir`, and `example.co.ir` likewise. */
export function domainOf({ panelUrl }: BoardRecord): string {
  const { hostname } = new URL(panelUrl);
  return /[^.]+(\.(co|com|ac|org|net|gov))?\.[^.]+$/.exec(hostname)?.[0] ?? hostname;
}

export function isWithin(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

/** A sender is a whole address, or a domain with its subdomains. */
export function isAmongSenders(address: string, senders: string[]): boolean {
  const host = address.slice(address.lastIndexOf('@') + 1);
  return senders.some((sender) => sender === address || isWithin(host, sender));
}

/** Where the board's ads may be: its own domain, and any other that it writes from. */
export function adDomainsOf(board: BoardRecord, senders: string[]): string[] {
  return [domainOf(board), ...senders.filter((sender) => !sender.includes('@'))];
}
