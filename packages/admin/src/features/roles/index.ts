export * from './revalidate-access';
export * from './role-select';
