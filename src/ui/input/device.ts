import { create } from 'zustand';
import type { AnyAction } from './actions';

export type Device = 'mouse' | 'keyboard' | 'touch' | 'gamepad';

interface Devices {
  device: Device;
  /** An action's button on the gamepad. It comes with the gamepad's code. */
  buttonName?: (action: AnyAction) => string | undefined;
}

export const useDevices = create<Devices>(() => ({
  device: window.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'mouse',
}));

/** The device that was last used. */
export const currentDevice = () => useDevices.getState().device;
export const useDevice = () => useDevices(({ device }) => device);

/** Any other device steers the focus. */
export const isPointer = (device: Device) => device === 'mouse' || device === 'touch';
export const hasShift = (device: Device) => device === 'mouse' || device === 'keyboard';

export function setDevice(device: Device): void {
  if (device === currentDevice()) return;
  document.documentElement.dataset.device = device;
  useDevices.setState({ device });
}

/** A browser does not count a gamepad when it decides whether to draw the focus. */
export function showsFocus(element: Element): boolean {
  return currentDevice() === 'gamepad' || element.matches(':focus-visible');
}

document.documentElement.dataset.device = currentDevice();
// Older iOS gives a click no `pointerType`.
window.addEventListener(
  'pointerdown',
  ({ pointerType }) => setDevice(pointerType === 'touch' ? 'touch' : 'mouse'),
  true,
);
