/** The browser's own controls that use all four arrow keys. */
export const KEEPS_ARROWS = 'select, textarea, [type="radio"], [type="number"]';
/** And those that use left and right. */
export const KEEPS_SIDEWAYS = `${KEEPS_ARROWS}, input:not([type="checkbox"])`;
