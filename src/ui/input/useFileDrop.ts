import { useEffect } from 'react';
import { onDemand } from '../../store/navigation/on-demand';

/** The code that reads files is loaded only when there is one to read. */
export function openChosenFile(file: File | undefined): void {
  if (file) void onDemand(import('../../store/navigation/open-file'), ({ playFile }) => playFile(file));
}

/** Opens a file dropped anywhere on the page. */
export function useFileDrop(): void {
  useEffect(() => {
    const events = ['dragover', 'drop'] as const;
    for (const name of events) window.addEventListener(name, onDrag);
    return () => events.forEach((name) => window.removeEventListener(name, onDrag));
  }, []);
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  // Otherwise the browser leaves the game to show the file.
  event.preventDefault();
  if (event.type === 'drop') openChosenFile(event.dataTransfer.files[0]);
}
