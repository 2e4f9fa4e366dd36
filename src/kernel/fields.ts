// Schemas for the kinds of value that every file shares.
import * as z from 'zod/mini';

export const MOST_NAME_CHARACTERS = 40;
export const MOST_PROSE_CHARACTERS = 400;
const MOST_ID_CHARACTERS = 64;
const NOT_IN_AN_ID = /[^\p{L}\p{M}\p{N}_-]/gu;

/** Letter case and stray spaces in an id make no difference: " Health Potion" is `health_potion`. */
export function normalId(text: string): string {
  // Some accents join only with a small letter, so it is normalised again.
  return text.normalize().trim().toLowerCase().normalize().replaceAll(/\s+/g, '_');
}

/** A valid id for any name, numbered if it is taken. `fallback` is for a name with nothing that an id may hold. */
export function idFrom(name: string, fallback: string, taken: readonly string[] = []): string {
  const stem = Array.from(normalId(name).replaceAll(NOT_IN_AN_ID, '').normalize() || fallback);
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? `_${number}` : '';
    const id = stem.slice(0, MOST_ID_CHARACTERS - suffix.length).join('') + suffix;
    if (!taken.includes(id)) return id;
  }
}

function normalName(text: string): string {
  return text.normalize().trim().replaceAll(/\s+/g, ' ');
}

/** A valid name made of any text that is not blank. */
export function fittedName(text: string, most = MOST_NAME_CHARACTERS): string {
  return Array.from(normalName(text)).slice(0, most).join('').trimEnd();
}

export const idSchema = z
  .string()
  .check(z.overwrite(normalId), z.regex(/^[\p{L}\p{M}\p{N}_-]{1,64}$/u, 'must be 1 to 64 letters, digits, _ or -'));

export const nameSchema = z.string().check(
  z.overwrite(normalName),
  z.refine((name) => name !== '' && Array.from(name).length <= MOST_NAME_CHARACTERS, {
    error: `must be 1 to ${MOST_NAME_CHARACTERS} characters long`,
  }),
);

export const colourSchema = z
  .string()
  .check(z.trim(), z.toLowerCase(), z.regex(/^#[0-9a-f]{6}$/, 'must be a colour such as #5fd4ff'));

export const countSchema = z.int().check(z.gte(0));

export function wholeBetween(least: number, most: number) {
  return z.int().check(z.gte(least), z.lte(most));
}

export function numberBetween(least: number, most: number) {
  return z.number().check(z.gte(least), z.lte(most));
}

/** A sentence or two for the player. */
export const proseSchema = z.string().check(z.trim(), z.maxLength(MOST_PROSE_CHARACTERS));
