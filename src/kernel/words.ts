const MOST_QUOTED_CHARACTERS = 60;

/** For showing what somebody typed inside a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > MOST_QUOTED_CHARACTERS ? `${text.slice(0, MOST_QUOTED_CHARACTERS)}…` : text);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
