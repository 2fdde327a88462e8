export interface SheetRow {
  /** As the spreadsheet's own margin shows it, from 1. */
  number: number;
  /** Trimmed text. A number cell is its digits, and a date cell is `YYYY-MM-DD`. */
  cells: string[];
}

export interface Sheet {
  /** Empty for a CSV file. */
  name: string;
  /** Reads from the top on each call. A fault in the file is thrown as a `Refusal`. */
  rows(): AsyncIterable<SheetRow>;
}

/** Excel's own limits, which no honest file passes. */
export const excelLimits = { rows: 1_048_576, cellLength: 32_767 } as const;
