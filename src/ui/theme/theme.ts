import '@fontsource/barlow/latin-400.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/chakra-petch/latin-500.css';
import '@fontsource/chakra-petch/latin-700.css';
import { wake } from '../../store/game/frame-loop';
import { useSettings } from '../../store/settings/settings';
import { allowsFlashes, allowsMotion, SYSTEM_REDUCES_MOTION } from './comfort';
import { PALETTE } from './palette';
import './theme.css';
import { publishZoom } from './zoom';

/** Publishes the palette as CSS variables, so that the page and the canvases share one set of colours. */
export function applyTheme(): void {
  for (const [name, colour] of Object.entries(PALETTE)) document.documentElement.style.setProperty(`--${name}`, colour);
  publishSettings();
  useSettings.subscribe(publishSettings);
  window.addEventListener('resize', publishSettings);
  SYSTEM_REDUCES_MOTION.addEventListener('change', publishSettings);
}

/** For the stylesheets, and for the painters in the next frame. */
function publishSettings(): void {
  const page = document.documentElement;
  const { textSize } = useSettings.getState();
  page.dataset.textSize = textSize;
  publishZoom(textSize);
  page.toggleAttribute('data-still', !allowsMotion());
  page.toggleAttribute('data-no-flashes', !allowsFlashes());
  wake();
}
