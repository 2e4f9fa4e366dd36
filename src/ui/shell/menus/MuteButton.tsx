import { Volume2, VolumeX } from 'lucide-react';
import { useSettings } from '../../../store/settings/settings';
import { toggleMuted } from '../../audio/synth';
import { Button } from '../../widgets/Button';
import { Tooltip } from '../../widgets/Tooltip';

export function MuteButton() {
  const muted = useSettings((settings) => settings.muted);
  return (
    <Tooltip title={muted ? 'Turn sound on' : 'Mute'} hint="mute">
      <Button variant="square" aria-label="Mute" pressed={muted} onClick={toggleMuted}>
        {muted ? <VolumeX size={18} /> : <Volume2 size={18} />}
      </Button>
    </Tooltip>
  );
}
