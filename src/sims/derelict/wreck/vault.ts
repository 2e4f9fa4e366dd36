// A vault whose battle has an objective. It is laid out with the derelict, so that what is told of it is true.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { asFighter } from '../../battle/aftermath';
import { type Fighter, type Lineup, VAULT_OBJECTIVES, type VaultObjective } from '../../battle/schema';
import { vaultLineup } from '../../battle/setup/vault';
import { scaleStats } from '../rating';
import type { Derelict, Room } from '../schema';
import { visibleOf } from '../stocking';

const TASKS: Record<VaultObjective, string> = {
  core: 'The vault holds a core, which must be carried out in time.',
  hold: 'The vault opens from a console, which must be held.',
  rescue: 'Someone is alive in the vault, and must be got to the exit.',
  brood: 'A brood mother has nested in the vault, and must be killed.',
  escape: 'The vault is a trap. The prize is in getting out again.',
};

type Plan = Omit<Parameters<typeof vaultLineup>[0], 'name' | 'objective'>;

/** The room's monsters are those on the floor when the door opens. */
export function layOutVault(room: Room, plan: Plan, random: Random): void {
  const lineup = vaultLineup({ ...plan, name: room.name, objective: random.pick(VAULT_OBJECTIVES) }, random);
  room.lineup = copyState(lineup);
  room.monsters = lineup.units
    .filter(({ side, status }) => side === 'enemy' && status === 'active')
    .map((unit) => ({ ...asFighter(unit), name: unit.name.replace(/ \d+$/, '') }));
  room.visible = visibleOf(room.monsters.length, random);
}

/** With the team as it is now. */
export function lineupFor(lineup: Lineup, party: Fighter[]): Lineup {
  const units = lineup.units.flatMap((unit) => {
    const member = party.find(({ id }) => id === unit.id);
    return member?.health === 0 ? [] : { ...unit, ...member };
  });
  return copyState({ ...lineup, units });
}

export function strengthenGuards({ rooms, vault }: Derelict, percent: number): void {
  const { monsters, lineup } = itemAt(rooms, vault);
  const guards = [...monsters, ...(lineup?.units.filter(({ side }) => side === 'enemy') ?? [])];
  scaleStats(guards, (value) => Math.round((value * (100 + percent)) / 100));
}

/** Null for a vault that has only to be cleared. */
export function taskIn({ lineup }: Room): string | null {
  const kind = VAULT_OBJECTIVES.find((known) => known === lineup?.objective?.kind);
  return kind ? TASKS[kind] : null;
}
