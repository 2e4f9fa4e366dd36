// The deck that fills the screen while a finger chooses a room or a door on it.
import { create } from 'zustand';
import type { Side } from '../../../../sims/ship/schema';
import type { Box } from '../../../render/geometry';

/** `stage` is the part of the window that it fills. */
export const useCloseUp = create<{ side: Side | null; stage: Box | null }>(() => ({ side: null, stage: null }));
