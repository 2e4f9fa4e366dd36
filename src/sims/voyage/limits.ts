export const MOST = {
  crew: 8,
  /** In an away team, and in one pack. */
  team: 4,
  carried: 4,
  /** For each of the crew. */
  perks: 3,
  weapon: 4,
  drone: 3,
  cargo: 4,
  augments: 5,
  reactor: 25,
  missiles: 99,
  hull: 99,
} as const;

export const STARTING_STORES = { fuel: 16, missiles: 8, scrap: 30 } as const;
