import { createApiKey } from '../modules/api-keys/create-api-key';
import { saveWebhook } from '../modules/webhooks/save-webhook';
import type { DemoTeam } from './seed-team';

export async function seedConnections({ as: { senior } }: DemoTeam): Promise<void> {
  await createApiKey(senior, { name: 'داشبورد مدیریت', rights: ['jobs.all', 'resumes.view'] });
  // Switched off, so that the demo calls nobody.
  await saveWebhook(senior, {
    url: 'https://payroll.example.com/jazb',
    description: 'سامانه حقوق و دستمزد',
    events: ['resume.hired'],
    isEnabled: false,
  });
}
