export * from './revalidate-access';
export * from './rights-picker';
export * from './role-select';
