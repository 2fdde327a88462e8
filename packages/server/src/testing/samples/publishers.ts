import { createInternRequest } from '@jazb/core/contract/intern-requests';
import { submitPublications } from '@jazb/core/contract/publishers';

export const unguardedTables = ['publishers'];

/** To a hosted board that takes interns, and reviews. */
export const internRequest = {
  publisherId: 2,
  college: 'دانشگاه صنعتی',
  fields: 'مهندسی کامپیوتر',
  capacity: 4,
  count: 2,
  companyNationalId: '14097318654',
  phone: '02100000000',
};

export const makers = ({ senior, idOf }) => ({
  async publication() {
    const request = { jobId: await idOf('job'), publisherIds: [2] };
    return (await senior.call(submitPublications, request)).data[0];
  },
  internRequest: () => senior.call(createInternRequest, internRequest),
});

export const adjustments = { createInternRequest: () => internRequest };
