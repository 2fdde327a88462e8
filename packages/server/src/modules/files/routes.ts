import * as api from '@jazb/core/contract/files';
import { type Route, route } from '../../platform/http/route';
import { getFileLink, readFile } from './file-links';

export const routes: Route[] = [route(api.getFileLink, getFileLink), route(api.readFile, readFile)];
