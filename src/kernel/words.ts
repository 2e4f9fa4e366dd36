const MOST_QUOTED_CHARACTERS = 60;

/** For showing what somebody typed inside a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > MOST_QUOTED_CHARACTERS ? `${text.slice(0, MOST_QUOTED_CHARACTERS)}…` : text);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A ship's name inside a sentence. One that starts with "The" or with its owner needs no other article. */
export function withArticle(name: string): string {
  return /^the /i.test(name) ? `t${name.slice(1)}` : /^\S+'s /.test(name) ? name : `the ${name}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a refusal: what has a name is called by it, and any other id is shown as it was typed. */
export function nameOrId(known: readonly { id: string; name: string }[], id: string): string {
  return known.find((thing) => thing.id === id)?.name ?? quoted(id);
}
