/** "Sadar Rakon" is Rakon, "Old Marek the Learned" is Marek, and "Hull Mite 2" is Mite 2. */
export function shortName(name: string): string {
  return name.replace(/ the .*/, '').replace(/.* (?=\D)/, '');
}

/** Without the number that tells namesakes apart. */
export function kindName(name: string): string {
  return shortName(name).replace(/ \d+$/, '');
}
