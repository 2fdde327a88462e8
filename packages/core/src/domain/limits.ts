const kilobyte = 1024;
const megabyte = 1024 * kilobyte;

export const limits = {
  text: 255,
  longText: 4000,
  richText: 800_000,
  mobile: 11,
  phone: 11,
  nationalCode: 10,
  passwordMinimum: 6,
  score: 20,
  competencyWeightMinimum: 1,
  pageSize: 100,
  resumeFileBytes: 20 * megabyte,
  imageBytes: 500 * kilobyte,
  jsonBodyBytes: megabyte,
  massUploadFiles: 500,
  spreadsheetBytes: 20 * megabyte,
  spreadsheetRows: 50_000,
  spreadsheetColumns: 200,
} as const;
