import type { Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';

export const routes: Route[] = [];

export const tasks: Task[] = [];
