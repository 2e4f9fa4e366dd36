// The board's cursor: what Enter, the pad's south button or a second tap would order.
import { create } from 'zustand';
import type { Cell } from '../../../sims/battle/schema';

/** A cell, and the unit in it if the pointer is on that rather than on the floor beside it. */
export interface Spot {
  cell: Cell;
  unit?: string;
}

/** `target` is the likeliest for whoever is selected, and `unit` is one to be looked at. */
type Call = { to: 'target' | 'away' } | { to: 'unit'; unit: string };

interface Cursor {
  /** Null while it is put away. */
  spot: Spot | null;
  /** Where it was last asked to go. The board answers, as the device in use requires. */
  call: Call | null;
}

export const useCursor = create<Cursor>(() => ({ spot: null, call: null }));

export function setCursor(spot: Spot | null): void {
  useCursor.setState({ spot });
}

export function callCursor(call: Call): void {
  useCursor.setState({ call });
}
