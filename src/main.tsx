import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchForCrashes } from './store/game/crash';
import { startFrameLoop } from './store/game/frame-loop';
import { startNavigation } from './store/navigation/navigation';
import { startAutosave } from './store/saves/autosave';
import { App } from './ui/App';
import { startAudio } from './ui/audio/synth';
import { readKeyboardLayout } from './ui/input/key-names';
import { applyTheme } from './ui/theme/theme';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

watchForCrashes();
applyTheme();
void readKeyboardLayout();
startAudio();
startAutosave();
startNavigation();
startFrameLoop();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Keeping the game for offline play fetches all of it, so that waits until the first screen has something to press.
if (import.meta.env.PROD) {
  const looking = setInterval(() => {
    if (!root.querySelector('button')) return;
    clearInterval(looking);
    import('./store/updates').then(
      ({ keepForOffline }) => keepForOffline(),
      () => undefined,
    );
  }, 1000);
}
