/** "Sadar Rakon" is Rakon, and "Old Marek the Learned" is Marek. */
export function shortName(name: string): string {
  return name.replace(/ the .*/, '').replace(/.* /, '');
}
