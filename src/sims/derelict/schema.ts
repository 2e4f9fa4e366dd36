export * from './schema/commands';
export * from './schema/content';
export * from './schema/events';
export * from './schema/room-kinds';
export * from './schema/state';
