import * as api from '@jazb/core/contract/images';
import { type Route, route } from '../../platform/http/route';
import { readImage } from './images';

export const routes: Route[] = [route(api.readImage, readImage)];
