import * as api from '@jazb/core/contract/tasks';
import { memberRoute, type Route } from '../../platform/http/route';
import { addTaskNote, createTask, deleteTask, setTaskStatus, updateTask } from './change-tasks';
import { listTasks } from './list-tasks';

export const routes: Route[] = [
  memberRoute(api.listTasks, listTasks),
  memberRoute(api.createTask, createTask),
  memberRoute(api.updateTask, updateTask),
  memberRoute(api.setTaskStatus, setTaskStatus),
  memberRoute(api.addTaskNote, addTaskNote),
  memberRoute(api.deleteTask, deleteTask),
];
