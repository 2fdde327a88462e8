import * as api from '@jazb/core/contract/spreadsheets';
import { memberRoute, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { checkImport, checkRows } from './check-import';
import { chooseImportSheet, createImport } from './create-import';
import { searchImport } from './erase-from-imports';
import { fixImportRow } from './fix-import-row';
import { listImportRows } from './import-rows';
import { getImport, listImports } from './read-imports';
import { deleteImport, sweepSpreadsheets } from './remove-imports';
import { addRows, runImport } from './run-import';
import {
  exportResumes,
  getImportSampleLink,
  getWaitingRowsLink,
  readSpreadsheet,
} from './sheet-links';

export const routes: Route[] = [
  route(api.createImport, createImport),
  memberRoute(api.listImports, listImports),
  memberRoute(api.getImport, getImport),
  route(api.chooseImportSheet, chooseImportSheet),
  memberRoute(api.checkImport, checkImport),
  memberRoute(api.listImportRows, listImportRows),
  memberRoute(api.fixImportRow, fixImportRow),
  memberRoute(api.runImport, runImport),
  route(api.deleteImport, deleteImport),
  route(api.getWaitingRowsLink, getWaitingRowsLink),
  route(api.getImportSampleLink, getImportSampleLink),
  route(api.exportResumes, exportResumes),
  route(api.readSpreadsheet, readSpreadsheet),
];

export const tasks: Task[] = [checkRows, addRows, searchImport, sweepSpreadsheets];
