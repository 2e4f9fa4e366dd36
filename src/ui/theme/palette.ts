/** The game's colours, for canvases. The page gets each as a CSS variable of the same name. */
export const PALETTE = {
  void: '#060a13',
  panel: '#0d1626e6',
  line: '#26384f',
  text: '#e3edf8',
  dim: '#8fa3bb',
  ours: '#5fd4ff',
  theirs: '#ff8a5c',
  power: '#7cf0a8',
  warn: '#ffcf5a',
  harm: '#ff5d6c',
  ion: '#b79bff',
} as const;

export type Tone = keyof typeof PALETTE;
