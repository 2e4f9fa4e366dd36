export * from './schema/cell';
export * from './schema/commands';
export * from './schema/content';
export * from './schema/events';
export * from './schema/objectives';
export * from './schema/state';
