import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startFrameLoop } from './store/frame-loop';
import { startNavigation } from './store/navigation';
import { startAutosave } from './store/saves/autosave';
import { App } from './ui/App';
import { startAudio } from './ui/audio/synth';
import { applyTheme } from './ui/kit/theme';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

applyTheme();
startAudio();
startAutosave();
startNavigation();
startFrameLoop();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
