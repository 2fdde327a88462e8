import { createAdAlert } from '@jazb/core/contract/ad-alerts';

export const unguardedTables = ['ad_alerts', 'alerted_ads'];

export const needNoToken = { anyone: ['resubscribeAdAlert', 'unsubscribeAdAlert'] };

const alert = { board: 'jazb', filter: {}, intervalDays: 1, channel: 'sms' };

const ownAlert = async ({ call }) => ({ ...alert, id: (await call(createAdAlert, alert)).id });

export const adjustments = {
  createAdAlert: () => alert,
  updateAdAlert: ownAlert,
  pauseAdAlert: ownAlert,
  deleteAdAlert: ownAlert,
};
