/** Hands the player a JSON file, named for what it holds and for today. */
export function download(what: string, pieces: BlobPart[]): void {
  downloadAs(`coldwake-${what}-${new Date().toISOString().slice(0, 10)}.json`, pieces);
}

export function downloadAs(name: string, pieces: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(pieces, { type: 'application/json' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
