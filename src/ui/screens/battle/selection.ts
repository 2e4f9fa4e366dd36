// What the player has picked up. The HUD and the board both read it; it is no part of the game.
import { create } from 'zustand';
import { wake } from '../../../store/game/frame-loop';
import { callCursor } from './cursor';

/** What a click on the board will order. With `auto`, a free cell means move, and an enemy attack or approach. */
export type Tool = { kind: 'auto' | 'move' | 'attack' | 'use' } | { kind: 'ability' | 'item'; id: string };

interface Selection {
  /** The player's own units. More than one move as a group, led by the first. */
  units: string[];
  tool: Tool;
  /** The unit under the pointer, or last tapped, for the inspector. */
  inspected: string | null;
}

const NOTHING: Selection = { units: [], tool: { kind: 'auto' }, inspected: null };

export const useSelection = create<Selection>(() => NOTHING);
// Painters read it, so a change needs a frame.
useSelection.subscribe(wake);

/** `adding` keeps those already selected, and takes this one out if it was among them. */
export function selectUnit(id: string, adding = false): void {
  const kept = adding ? useSelection.getState().units : [];
  useSelection.setState({
    units: kept.includes(id) ? kept.filter((other) => other !== id) : [...kept, id],
    tool: NOTHING.tool,
  });
  if (!adding) callCursor({ to: 'target' });
}

export function pickTool(tool: Tool): void {
  useSelection.setState({ tool });
  if (tool.kind !== 'auto') callCursor({ to: 'target' });
}

export function inspect(id: string | null): void {
  useSelection.setState({ inspected: id });
}

export function clearSelection(): void {
  useSelection.setState(NOTHING);
}
