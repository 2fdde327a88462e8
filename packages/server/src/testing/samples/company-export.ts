export const needNoToken = { anyone: ['readCompanyExport'] };
