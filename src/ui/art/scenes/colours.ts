export const STEEL = '#7f93ad';
export const IRON = '#3c4a61';
export const CREAM = '#f1e3c4';
export const WHITE = '#eef3f8';
export const BRASS = '#e2b24e';
export const COPPER = '#c9794a';
export const WOOD = '#9a6236';
export const STONE = '#8d8a92';
export const RED = '#c8453f';
export const GREEN = '#4f9d57';
export const BLUE = '#3f78b8';
export const PURPLE = '#7d55a8';
export const SKIN = '#e8b48c';
export const SOOT = '#1a1c2b';
export const LAMP = '#ffc45a';
export const FIRE = '#ff7a2c';
export const COLD = '#7fdcff';
export const ALARM = '#ff5d6c';
export const LIME = '#a6d65c';

/** Part of the way from one `#rrggbb` colour to another. */
export function mixed(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => parseInt(colour.slice(at, at + 2), 16);
  const blend = (at: number) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, '0')).join('')}`;
}

export const darker = (colour: string, share = 0.35) => mixed(colour, '#150f2b', share);
export const lighter = (colour: string, share = 0.35) => mixed(colour, '#fffaf0', share);
