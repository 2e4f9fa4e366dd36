// What a reaction can answer. Each happens to the ship that has the reaction.
interface ReactionMoment {
  /** The event that marks it, and which ship that event is about. Null for one that its rule announces itself. */
  event: { kind: string; about: 'own' | 'foe' } | null;
  words: string;
}

export const REACTION_MOMENTS = {
  dodge: { event: { kind: 'miss', about: 'own' }, words: 'On a dodge' },
  shield_hit: { event: { kind: 'shield_hit', about: 'own' }, words: 'When the shields stop a shot' },
  hull_hit: { event: { kind: 'hull_hit', about: 'own' }, words: 'When the hull is hit' },
  foe_hull_hit: { event: { kind: 'hull_hit', about: 'foe' }, words: 'When the other ship’s hull is hit' },
  foe_dodge: { event: { kind: 'miss', about: 'foe' }, words: 'When the other ship dodges' },
  foe_locked: { event: { kind: 'system_locked', about: 'foe' }, words: 'When ions lock a system of the other ship' },
  foe_crew_lost: { event: { kind: 'crew_died', about: 'foe' }, words: 'When one of the other ship’s crew dies' },
  board: { event: null, words: 'When the Teleporter sends a party across' },
  hazard_strike: { event: null, words: 'When the hazard strikes' },
} as const satisfies Record<string, ReactionMoment>;

export type MomentId = keyof typeof REACTION_MOMENTS;
