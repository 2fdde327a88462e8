export const needNoToken = { widget: ['getAd', 'listPublisherJobs'], anyone: ['getHostedBoard'] };
