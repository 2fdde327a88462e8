import { startJazb } from './jazb-process';

/** Tests share one server, with a company each. JAZB_URL points them at one that is running. */
export default async function globalSetup() {
  if (process.env.JAZB_URL) return;
  const jazb = await startJazb();
  process.env.JAZB_URL = jazb.url;
  return jazb.stop;
}
