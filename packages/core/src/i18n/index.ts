export * from './locale';
export * from './translators';
