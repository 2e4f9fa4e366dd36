export * from './schema/commands';
export * from './schema/content';
export * from './schema/events';
export * from './schema/perks';
export * from './schema/state';
export * from './schema/traits';
export * from './schema/weapon-classes';
