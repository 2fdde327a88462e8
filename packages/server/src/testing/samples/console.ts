import { randomUUID } from 'node:crypto';
import { createPublisher } from '@jazb/core/contract/operator-publishing';
import { newFailedTask } from '../failed-tasks';
import { query } from '../server';

export const unguardedTables = ['maintenance', 'provider_health'];

export const publisherDetails = () => ({
  slug: `p-${randomUUID()}`,
  name: 'کاریاب',
  description: 'آگهی‌های نمونه',
  conditions: 'بدون شرط',
  accent: '#123456',
  acceptsAtOnce: false,
  takesInterns: true,
});

// What every test shares is left as it is.
const ownPublisher = async ({ operator }) => ({
  id: (await operator.call(createPublisher, publisherDetails())).id,
});
const failedTask = async () => ({ id: await newFailedTask('remove-files', { keys: [] }) });

export const adjustments = {
  createPublisher: publisherDetails,
  updatePublisher: ownPublisher,
  setPublisherActive: ownPublisher,
  setPublisherLogo: ownPublisher,
  updateJobBoard: async () =>
    (await query`select id, name, panel_url as "panelUrl" from job_boards where id = 1`)[0],
  retryFailedTask: failedTask,
  dismissFailedTask: failedTask,
  setMaintenance: () => ({ isOn: false }),
};
