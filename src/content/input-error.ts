/** Something a person typed or sent is wrong. The message names the place and the mend, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
