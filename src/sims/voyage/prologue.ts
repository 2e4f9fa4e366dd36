// What the prologue can leave behind for a voyage.

export const CAPTIVES = [
  { id: 'tall_edgtheow', name: 'Edgtheow' },
  { id: 'waylaid_julius', name: 'Julius' },
  { id: 'luke', name: 'Luke' },
];

export const PROLOGUE_FLAGS = [
  'played',
  ...CAPTIVES.flatMap(({ id }) => ['recruited', 'ransomed', 'released'].map((fate) => `${id}_${fate}`)),
];
