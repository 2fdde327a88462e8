export const myRequestsPath = '/recruitment-requests/index';
export const colleaguesRequestsPath = '/recruitment-requests/users';
export const requestFormPath = '/recruitment-requests/create';

export function requestPath(id: number): string {
  return `/recruitment-requests/show?requestId=${id}`;
}
