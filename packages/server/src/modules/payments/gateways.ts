import type { GatewayName } from '@jazb/core/domain';
import { faultOf } from '../../platform/fault';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import type { PaymentGateway } from '../../providers/payment-gateway';
import { createZarinpalGateway } from '../../providers/zarinpal';
import { createZibalGateway } from '../../providers/zibal';
import { createSandboxGateway } from './sandbox-bank';

/** Those that are set up. Local mode has the sandbox until one is. */
export function gatewaysOf(settings: Settings): GatewayName[] {
  const real = (['zarinpal', 'zibal'] as const).filter((name) => settings[name]);
  return real.length === 0 && settings.mode === 'local' ? ['sandbox'] : real;
}

function connect({ settings, database }: Services, name: GatewayName): PaymentGateway | null {
  if (name === 'zarinpal') return settings.zarinpal && createZarinpalGateway(settings.zarinpal);
  if (name === 'zibal') return settings.zibal && createZibalGateway(settings.zibal);
  return settings.mode === 'local' ? createSandboxGateway(database) : null;
}

/** Call it outside any transaction. What goes wrong is returned, to be kept with the payment. */
export async function askGateway<Answer>(
  services: Services,
  name: GatewayName,
  question: (gateway: PaymentGateway) => Promise<Answer>,
): Promise<{ answer: Answer; fault: null } | { answer: null; fault: string }> {
  const gateway = connect(services, name);
  if (!gateway) return { answer: null, fault: 'The gateway is no longer set up' };
  try {
    const ask = (): Promise<Answer> => question(gateway);
    return {
      answer: await (name === 'sandbox' ? ask() : services.health.watch(name, ask)),
      fault: null,
    };
  } catch (err) {
    services.log.warn({ err, gateway: name }, 'payment gateway failed');
    return { answer: null, fault: faultOf(err) };
  }
}
