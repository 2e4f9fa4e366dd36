// The shape of a pack. Each list has the schema that the base content of its kind is read with.
import * as z from 'zod/mini';
import { idSchema, nameSchema, proseSchema } from '../../kernel/fields';
import { abilitySchema, itemSchema } from '../../sims/crew/schema';
import { derelictFileSchema } from '../../sims/derelict/schema';
import { hockeyFileSchema, teamSchema } from '../../sims/hockey/schema';
import {
  augmentDesignSchema,
  droneSpecSchema,
  hazardDesignSchema,
  NO_HAZARD,
  perkSchema,
  shipDesignSchema,
  weaponSpecSchema,
  speciesSchema,
  traitDesignSchema,
} from '../../sims/ship/schema';
import { monsterDesignSchema, battleFileSchema } from '../../sims/battle/schema';
import { enemyEntrySchema } from '../enemy-schema';
import { flagshipEntrySchema } from '../flagship-schema';
import { sectorSchema } from '../../sims/voyage/schema';
import { PACK_FORMAT, PACK_VERSION } from './format';
import { writtenEventSchema } from '../../sims/voyage/events/schema';

const scenarioHeader = z.object({
  $schema: z.optional(z.string()),
  format: z.literal('coldwake-scenario'),
  version: z.literal(1),
});

function scenarioKinds<Shape extends z.core.$ZodShape>(shared: Shape) {
  return [
    z.strictObject({ ...shared, kind: z.literal('tactics'), ...battleFileSchema.shape }),
    z.strictObject({ ...shared, kind: z.literal('derelict'), ...derelictFileSchema.shape }),
    z.strictObject({ ...shared, kind: z.literal('hockey'), ...hockeyFileSchema.shape }),
  ] as const;
}

export const scenarioFileSchema = z.discriminatedUnion('kind', scenarioKinds(scenarioHeader.shape));

/** The header is allowed, so that a scenario file can be pasted into a pack and given an id. */
const listed = { ...z.partial(scenarioHeader).shape, id: idSchema, description: z._default(proseSchema, '') };

const packScenarioSchema = z.discriminatedUnion('kind', [
  ...scenarioKinds(listed),
  z.strictObject({
    ...listed,
    kind: z.literal('skirmish'),
    name: nameSchema,
    ship: idSchema,
    enemy: idSchema,
    hazard: z._default(idSchema, NO_HAZARD),
  }),
]);
export type PackScenario = z.infer<typeof packScenarioSchema>;

export const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z._default(z.array(entry), () => []);

const listsSchema = z.object({
  ships: listOf(shipDesignSchema),
  enemies: listOf(enemyEntrySchema),
  flagships: listOf(flagshipEntrySchema),
  weapons: listOf(weaponSpecSchema),
  drones: listOf(droneSpecSchema),
  augments: listOf(augmentDesignSchema),
  hazards: listOf(hazardDesignSchema),
  traits: listOf(traitDesignSchema),
  species: listOf(speciesSchema),
  perks: listOf(perkSchema),
  events: listOf(writtenEventSchema),
  sectors: listOf(sectorSchema),
  monsters: listOf(monsterDesignSchema),
  items: listOf(itemSchema),
  abilities: listOf(abilitySchema),
  teams: listOf(teamSchema),
  scenarios: listOf(packScenarioSchema),
});
export type Lists = z.infer<typeof listsSchema>;
export type Kind = keyof Lists;
export const KINDS = z.keyof(listsSchema).options;

export const packSchema = z.strictObject({
  $schema: z.optional(z.string()),
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  /** The browser knows a pack by this, or else by its name, and a new copy takes the old one's place. */
  id: z.optional(idSchema),
  name: z.optional(nameSchema),
  description: z._default(proseSchema, ''),
  ...listsSchema.shape,
});
