// Parts that load on demand, and that a game can go on without.
import { type ComponentType, lazy, use, useEffect, useEffectEvent } from 'react';
import { HostContext } from './host';

/** React's `lazy`, except that `StandIn` is shown if the code does not load. */
export function optional<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  StandIn: ComponentType<NoInfer<Props>> = Apology,
) {
  return lazy(() => load().catch(() => ({ default: StandIn })));
}

/** For a part that nobody asked for, and that is not worth a notice. */
export const Nothing = () => null;

/** Says so, and closes what was being opened. */
function Apology(props: object) {
  const { notify } = use(HostContext);
  const apologise = useEffectEvent(() => {
    notify('A part of the game did not load. Reload the page to try again.');
    if ('onClose' in props && typeof props.onClose === 'function') props.onClose();
  });
  useEffect(() => apologise(), []);
  return null;
}
