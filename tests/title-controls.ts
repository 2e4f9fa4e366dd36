const OPENERS: [RegExp, string][] = [
  [/^(Saved games|Packs|Open a file)/, 'Saves and packs'],
  [/^(Skirmish|Boarding action|Derelict|Station hockey|The battle of Onmaa|Flight school|Harder duel)$/, 'Quick games'],
];

/** Matches only while the title screen is up. */
export const TITLE = 'nav[aria-label="Play"]';

/** The buttons to press on the title screen before the named control can be seen. */
export function openersOf(name: string): string[] {
  return OPENERS.flatMap(([names, opener]) => (names.test(name) ? opener : []));
}
