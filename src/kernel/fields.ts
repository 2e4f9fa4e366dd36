// Schemas for the kinds of value that every file shares.
import * as z from 'zod/mini';

export const MOST_NAME_CHARACTERS = 40;
export const MOST_PROSE_CHARACTERS = 400;

/** Letter case and stray spaces in an id make no difference: " Health Potion" is `health_potion`. */
export function normalId(text: string): string {
  return text.normalize().trim().toLowerCase().replaceAll(/\s+/g, '_');
}

export const idSchema = z
  .string()
  .check(z.overwrite(normalId), z.regex(/^[\p{L}\p{M}\p{N}_-]{1,64}$/u, 'must be 1 to 64 letters, digits, _ or -'));

export const nameSchema = z.string().check(
  z.overwrite((name) => name.normalize().trim().replaceAll(/\s+/g, ' ')),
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
