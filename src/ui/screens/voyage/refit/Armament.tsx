import { ArrowDown, ArrowLeftRight, ArrowUp } from 'lucide-react';
import { MOST } from '../../../../sims/voyage/limits';
import type { Mount } from '../../../../sims/voyage/schema';
import type { RefitView } from '../../../../sims/voyage/view/summary';
import { drawWords, shortfallWords } from './draw-words';
import { TriedOrder } from '../dock/TriedOrder';
import { Shelf } from './RefitDialog';
import { EmptySlots, ThingCard } from './wares/ThingCard';

const ORDER_HELP = 'Weapons take their bars from the top down, so damage silences the last one first.';

export function Weapons({ refit: { spec, racks } }: { refit: RefitView }) {
  const { weapons } = spec;
  return (
    <Shelf title="Weapons" note={drawWords(racks.weapon)}>
      {weapons.map((weapon, slot) => (
        <ThingCard
          key={keyAt(weapons, slot)}
          thing={{ kind: 'weapon', spec: weapon }}
          name={`${slot + 1} · ${weapon.name}`}
          remark={shortfallWords(racks.weapon, racks.weapon.shortfalls[slot])}
        >
          <TriedOrder
            variant="square"
            name={`Move ${weapon.name} up`}
            help={ORDER_HELP}
            command={{ kind: 'move_weapon', slot, to: slot - 1 }}
          >
            <ArrowUp size={16} />
          </TriedOrder>
          <TriedOrder
            variant="square"
            name={`Move ${weapon.name} down`}
            help={ORDER_HELP}
            command={{ kind: 'move_weapon', slot, to: slot + 1 }}
          >
            <ArrowDown size={16} />
          </TriedOrder>
          <Stow mount="weapon" slot={slot} name={weapon.name} />
        </ThingCard>
      ))}
      {racks.weapon.bars > 0 && <EmptySlots count={MOST.weapon - weapons.length} />}
    </Shelf>
  );
}

export function Drones({ refit: { spec, racks } }: { refit: RefitView }) {
  const { drones } = spec;
  return (
    <Shelf title="Drones" note={drawWords(racks.drone)}>
      {drones.map((drone, slot) => (
        <ThingCard
          key={keyAt(drones, slot)}
          thing={{ kind: 'drone', spec: drone }}
          name={`${slot + 1} · ${drone.name}`}
          remark={shortfallWords(racks.drone, racks.drone.shortfalls[slot])}
        >
          <Stow mount="drone" slot={slot} name={drone.name} />
        </ThingCard>
      ))}
      <EmptySlots count={MOST.drone - drones.length} />
    </Shelf>
  );
}

export function Cargo({ refit: { spec, racks, cargo } }: { refit: RefitView }) {
  return (
    <Shelf title="Cargo" note={`${cargo.length} of ${MOST.cargo}`}>
      {cargo.map((thing, index) => {
        const { name } = thing.spec;
        const mounted = thing.kind === 'weapon' ? spec.weapons : spec.drones;
        return (
          <ThingCard key={`${thing.spec.id} ${index}`} thing={thing}>
            {mounted.map((other, slot) => (
              <TriedOrder
                key={keyAt(mounted, slot)}
                name={`Swap ${name} for ${other.name}`}
                help={`${name} takes slot ${slot + 1}, and ${other.name} goes to cargo.`}
                sound="door"
                command={{ kind: 'mount', cargo: index, slot }}
              >
                {slot === 0 && <ArrowLeftRight size={13} />}
                {slot + 1}
              </TriedOrder>
            ))}
            {!racks[thing.kind].isFull && (
              <TriedOrder
                name={`Mount ${name}`}
                help="It takes the next empty slot."
                sound="door"
                command={{ kind: 'mount', cargo: index, slot: mounted.length }}
              >
                Mount
              </TriedOrder>
            )}
          </ThingCard>
        );
      })}
      <EmptySlots count={MOST.cargo - cargo.length} />
    </Shelf>
  );
}

function Stow({ mount, slot, name }: { mount: Mount; slot: number; name: string }) {
  return (
    <TriedOrder
      name={`Stow ${name}`}
      help="It goes to cargo, and draws no bars."
      sound="door"
      command={{ kind: 'stow', mount, slot }}
    >
      Stow
    </TriedOrder>
  );
}

/** It follows a thing from slot to slot, so that its buttons keep the focus. */
function keyAt(things: { id: string }[], slot: number): string {
  const id = things[slot]?.id;
  return `${id} ${things.slice(0, slot).filter((other) => other.id === id).length}`;
}
