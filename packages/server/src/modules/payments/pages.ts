import type { FastifyInstance } from 'fastify';
import type { Services } from '../../platform/services';

export function addPaymentPages(_app: FastifyInstance, _services: Services): void {}
