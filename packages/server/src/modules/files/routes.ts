import * as api from '@jazb/core/contract/files';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { addAttachment, deleteAttachment } from './attachments';
import { findFile, getFileLink, readFile } from './file-links';

export const routes: Route[] = [
  route(api.getFileLink, getFileLink),
  route(api.readFile, readFile),
  memberRoute(api.getFileText, async (scope, { id }) => {
    const { text, textStatus } = await findFile(scope, id);
    return { text, status: textStatus };
  }),
  route(api.addAttachment, addAttachment),
  memberRoute(api.deleteAttachment, deleteAttachment),
];
