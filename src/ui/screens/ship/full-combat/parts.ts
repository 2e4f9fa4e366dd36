// What a full fight shows and the classic duel does not. It loads in one piece, before such a fight is first drawn.
export * from './world-parts';
export { DISPLAYS, EVENTS } from '../systems/all';
export { Surrender } from '../Surrender';
export { default as JumpDrive } from '../hud/JumpDrive';
export { default as WeaponCard } from '../hud/weapons/WeaponCard';
export { default as DroneCard } from '../hud/weapons/DroneCard';
export { default as RackOrders } from '../hud/weapons/RackOrders';
export { default as AbilityButton } from '../hud/crew/AbilityButton';
export { default as Augments } from '../hud/Augments';
export { default as QuirkNote } from '../hud/QuirkNote';
export { default as TraitNames } from '../traits/TraitNames';
export { default as CapacitorColumn } from '../hud/power/CapacitorColumn';
export { Notices } from '../hud/Notices';
export { default as SystemOrders } from '../hud/power/SystemOrders';
export { Face } from '../../../art/faces/Face';
export { figureOf } from '../../../art/faces/figure-of';
