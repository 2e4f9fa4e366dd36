/** Something a person typed or sent is wrong. The message names the place and the fix, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
