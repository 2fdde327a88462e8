export const needNoToken = { widget: ['listPublisherJobs'] };
