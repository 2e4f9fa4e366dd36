export * from './schema/commands';
export * from './schema/content';
export * from './schema/event-scene';
export * from './schema/events';
export * from './schema/music';
export * from './schema/season';
export * from './schema/state';
export * from './schema/written-events';
