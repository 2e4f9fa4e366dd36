export * from './schema/content';
export * from './schema/events';
export * from './schema/state';
