import { useEffect } from 'react';
import { watchVisit } from '../../store/navigation';
import { useStore } from '../../store/store';

/** The code that reads files is loaded only when there is one to read. */
export function openChosenFile(files: FileList | null | undefined): void {
  const file = files?.[0];
  if (!file) return;
  const isHere = watchVisit();
  import('../../store/open-file').then(
    ({ playFile }) => playFile(file, isHere),
    () => useStore.setState({ notice: 'The file reader did not load. Reload the page to try again.' }),
  );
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
  if (event.type === 'drop') openChosenFile(event.dataTransfer.files);
}
