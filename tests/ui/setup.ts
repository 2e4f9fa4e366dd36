import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// There is no canvas here. What is drawn is covered by the browser tests.
vi.mock('../../src/ui/screens/ship/world/ShipWorld', () => ({ ShipWorld: () => null }));
vi.mock('../../src/ui/screens/ship/full-combat/world-parts', () => ({}));
vi.mock('../../src/ui/screens/title/TitleArt', () => ({ TitleArt: () => null }));
vi.mock('../../src/ui/screens/title/CardArt', () => ({ CardArt: () => null }));
vi.mock('../../src/ui/screens/battle/board/Board', () => ({ Board: () => null }));
vi.mock('../../src/ui/screens/derelict/plan/DeckPlan', () => ({ DeckPlan: () => null }));
vi.mock('../../src/ui/screens/hockey/rink/Rink', () => ({ Rink: () => null }));
vi.mock('../../src/ui/screens/hockey/rink/ShotMap', () => ({ ShotMap: () => null }));
vi.mock('../../src/ui/screens/voyage/map/Sky', () => ({ Sky: () => null }));
vi.mock('../../src/ui/render/Picture', () => ({ Picture: () => null }));
vi.mock('../../src/ui/shell/debrief/Plot', () => ({ Plot: () => null }));
vi.mock('../../src/ui/art/Portrait', () => ({ Portrait: () => null }));
vi.mock('../../src/ui/art/faces/Face', () => ({ Face: () => null }));
// Nor is there any layout to scroll.
Element.prototype.scrollIntoView = () => undefined;

// Every store is put back after each test.
const stores = vi.hoisted(() => []);
vi.mock('zustand', async (original) => {
  const zustand = await original();
  return { ...zustand, create: (initial) => stores[stores.push(zustand.create(initial)) - 1] };
});

afterEach(() => {
  cleanup();
  for (const store of stores) store.setState(store.getInitialState(), true);
  localStorage.clear();
  history.replaceState(null, '', '/');
});

// Loaded up front, so that a dialog is there in the render that opens it.
vi.mock('../../src/ui/widgets/dialogs/Dialog', async () => ({
  Dialog: (await import('../../src/ui/widgets/dialogs/DialogFrame')).default,
}));

// Parts of a screen load on demand, which compiles them, and that is slow on a busy machine.
configure({ asyncUtilTimeout: 60_000 });
