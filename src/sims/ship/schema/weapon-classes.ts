/** In the order that a volley lands, so that each opens the way for the next. */
export const WEAPON_CLASSES = ['ion', 'flak', 'laser', 'missile', 'bomb', 'beam'] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];
