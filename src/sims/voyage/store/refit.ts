// The ship screen and the crew screen: open whenever no encounter is on.
import { copyState } from '../../../kernel/copy';
import { itemAt } from '../../../kernel/lists';
import { nameOrId, quoted } from '../../../kernel/words';
import { wearing } from '../../crew/inventory';
import { SYSTEMS } from '../../ship/systems/list';
import { barPrice, byId, EXTRA_SYSTEMS } from './catalogue';
import { findMember, rested } from '../crew';
import { MOST } from '../limits';
import type { CommandOf, Ruling, Voyage, VoyageSetup } from '../schema';
import { addBar, barsOf, mostBarsOf, rackOf, slotsFor, whyUnmountable } from '../ship';

export function whyTooExpensive({ scrap }: Voyage, price: number): string | null {
  return price > scrap ? `It costs ${price} scrap, and you have ${scrap}.` : null;
}

export function upgrade(voyage: Voyage, { system }: CommandOf<'upgrade'>): Ruling {
  const bars = barsOf(voyage.ship, system);
  const name = system === 'reactor' ? 'The reactor' : SYSTEMS[system].name;
  if (system !== 'reactor' && bars === 0)
    return `The ship has no ${name}.${EXTRA_SYSTEMS.some(({ id }) => id === system) ? ' A store may sell one.' : ''}`;
  if (bars >= mostBarsOf(system)) return `${name} can take no more bars.`;
  const price = barPrice(system, bars);
  return (
    whyTooExpensive(voyage, price) ??
    (({ emit }) => {
      voyage.scrap -= price;
      addBar(voyage.ship, system);
      emit({ kind: 'purchase', ware: `bar_${system}`, count: 1, price });
    })
  );
}

export function mount({ ship }: Voyage, { cargo, slot }: CommandOf<'mount'>): Ruling {
  const stowed = ship.cargo[cargo];
  if (!stowed) return 'There is nothing in that part of the cargo hold.';
  const slots = slotsFor(ship, stowed.mount);
  const misfit = whyUnmountable(ship, stowed.mount, stowed.id);
  if (misfit) return misfit;
  if (!Number.isInteger(slot) || slot < 0 || slot >= slots) return `The ship has ${slots} slots for it.`;
  return () => {
    const replaced = rackOf(ship, stowed.mount).splice(slot, 1, stowed.id);
    ship.cargo.splice(cargo, 1, ...replaced.map((id) => ({ mount: stowed.mount, id })));
  };
}

export function stow({ ship }: Voyage, command: CommandOf<'stow'>): Ruling {
  const rack = rackOf(ship, command.mount);
  const id = rack[command.slot];
  if (id === undefined) return 'That slot is empty.';
  if (ship.cargo.length >= MOST.cargo) return `The cargo hold takes ${MOST.cargo}, and is full.`;
  return () => {
    rack.splice(command.slot, 1);
    ship.cargo.push({ mount: command.mount, id });
  };
}

export function moveWeapon({ ship: { weapons } }: Voyage, { slot, to }: CommandOf<'move_weapon'>): Ruling {
  if (weapons[slot] === undefined) return 'That slot is empty.';
  if (weapons[to] === undefined || to === slot) return 'It can go no further that way.';
  return () => void weapons.splice(to, 0, ...weapons.splice(slot, 1));
}

/** Gear is put on, and what it replaces goes to the locker. */
export function issueItem(voyage: Voyage, command: CommandOf<'issue_item'>, setup: VoyageSetup): Ruling {
  const { locker } = voyage.ship;
  const member = findMember(voyage, command.crew);
  if (!member) return noSuchMember(command.crew);
  if (!locker.includes(command.item)) return `The locker holds no ${nameOrId(setup.items, command.item)}.`;
  const { sheet } = member;
  const item = byId(setup.items, command.item);
  if (item.slot === 'consumable' && sheet.items.length >= MOST.carried)
    return `${sheet.name} can carry only ${MOST.carried} things.`;
  return () => {
    const issued = copyState(item);
    locker.splice(locker.indexOf(item.id), 1);
    if (issued.slot === 'consumable') return void sheet.items.push(issued);
    const replaced = sheet[issued.slot];
    if (replaced) locker.push(replaced.id);
    member.sheet = rested(wearing(sheet, issued));
  };
}

export function returnItem(voyage: Voyage, { crew, item }: CommandOf<'return_item'>, setup: VoyageSetup): Ruling {
  const member = findMember(voyage, crew);
  if (!member) return noSuchMember(crew);
  const { sheet } = member;
  const carried = sheet.items.findIndex(({ id }) => id === item);
  const worn = (['weapon', 'armor'] as const).filter((slot) => sheet[slot]?.id === item);
  if (carried < 0 && worn.length === 0) return `${sheet.name} has no ${nameOrId(setup.items, item)}.`;
  return () => {
    voyage.ship.locker.push(item);
    if (carried >= 0) sheet.items.splice(carried, 1);
    else member.sheet = rested({ ...sheet, [itemAt(worn, 0)]: null });
  };
}

export function noSuchMember(id: string): string {
  return `Nobody aboard has the id ${quoted(id)}.`;
}
