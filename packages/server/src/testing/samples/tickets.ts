import { createTicket, getTicket } from '@jazb/core/contract/tickets';
import { pdf } from '../factories';
import { upload } from '../server';

export const needNoToken = { anyone: ['readSupportFile', 'readTicketFile'] };

export const ticketDetails = {
  subject: 'پیامک نمی‌رسد',
  department: 'technical',
  priority: 3,
  text: 'از صبح پیامکی نرسیده است.',
};

export const makers = ({ senior }) => ({
  ticket: () => senior.call(createTicket, ticketDetails),
  async ticketFile() {
    const files = [['files', 'a.pdf', pdf]];
    const { id } = await upload(createTicket, ticketDetails, files, senior.token);
    return (await senior.call(getTicket, { id })).messages[0].files[0];
  },
});
