// The two dialogs that open over any screen.
import { CircleHelp, Settings } from 'lucide-react';
import { type ComponentType, Suspense, useEffect } from 'react';
import { create } from 'zustand';
import { useStore } from '../../../store/game/store';
import { Button } from '../../widgets/Button';
import { optional } from '../../widgets/optional';
import { useActions } from '../../input/actions';

const SettingsDialog = optional(() => import('../settings/SettingsDialog'));

type Overlay = 'settings' | 'help';

const useOverlay = create<{ shown: Overlay | null }>(() => ({ shown: null }));
const show = (shown: Overlay | null) => useOverlay.setState({ shown });

export function Overlays({ HelpDialog }: { HelpDialog: ComponentType<{ onClose: () => void }> }) {
  const shown = useOverlay((overlay) => overlay.shown);
  const screen = useStore((store) => store.screen);
  useEffect(() => () => show(null), [screen]);
  useActions({ help: () => show('help') }, { layer: 'help', isOn: !shown });
  return (
    <Suspense>
      {shown === 'settings' && <SettingsDialog onClose={() => show(null)} />}
      {shown === 'help' && <HelpDialog onClose={() => show(null)} />}
    </Suspense>
  );
}

/** With `isCompact` they are only icons. */
export function OverlayButtons({ isCompact = false }: { isCompact?: boolean }) {
  const variant = isCompact ? 'square' : 'plain';
  return (
    <>
      <Button variant={variant} aria-label="Settings" title="Settings" onClick={() => show('settings')}>
        {isCompact ? <Settings size={18} /> : 'Settings'}
      </Button>
      <Button variant={variant} aria-label="Help" title="Help (?)" onClick={() => show('help')}>
        {isCompact ? <CircleHelp size={18} /> : 'Help'}
      </Button>
    </>
  );
}
