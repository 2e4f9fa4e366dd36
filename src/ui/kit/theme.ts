import '@fontsource/barlow/latin-400.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/chakra-petch/latin-500.css';
import '@fontsource/chakra-petch/latin-700.css';
import { PALETTE } from './palette';
import './theme.css';

/** Publishes the palette as CSS variables, so that the page and the canvases share one set of colours. */
export function applyTheme(): void {
  for (const [name, colour] of Object.entries(PALETTE)) document.documentElement.style.setProperty(`--${name}`, colour);
}
