import { saveText } from '../../files/save-text';
import type { Crash } from '../game/crash';
import { download } from '../download';
import { useStore } from '../game/store';

/**
 * Downloads the error, inside a save of the game if one was on screen.
 * Rules work on a copy, so after one has thrown, the game in the store is still the moment before.
 */
export function exportCrash({ error, command }: Crash): void {
  const { run, screen } = useStore.getState();
  const played = screen === 'game' ? run : null;
  const crash = JSON.stringify({
    message: error.message,
    stack: error.stack,
    command: command && { t: played?.t, ...command },
    address: location.search + location.hash,
    browser: navigator.userAgent,
  });
  download('crash', [`{"crash":${crash}`, played ? `,\n${saveText(played).slice(1)}` : '}\n']);
}
