/** What holds after every step of every ship fight, as the names of whatever does not. */
export function shipFaults(summary, state) {
  return ['player', 'enemy'].flatMap((side) => {
    const { hull, shieldLayers, systems, rooms, missiles } = state[side];
    const crew = state.crew.filter((member) => member.side === side);
    const claimed = crew.map(({ aboard, tile, route }) => `${aboard} ${route.at(-1) ?? tile}`);
    return Object.entries({
      'hull is within its bounds': hull >= 0 && hull <= summary[side].maxHull,
      'layers are within what the power holds':
        shieldLayers >= 0 && shieldLayers * 2 <= (systems.find(({ id }) => id === 'shields')?.power ?? 0),
      'the reactor is not overdrawn':
        systems.reduce((sum, { power, freePower = 0 }) => sum + Math.max(0, power - freePower), 0) <=
        summary[side].reactor,
      'power is within the sound bars': systems.every(
        ({ power, bars, broken, locks }) => power >= 0 && power <= Math.max(0, bars - broken - locks.length),
      ),
      'air is from 0 to 100, and fire is never negative': rooms.every(
        ({ air, fire }) => air >= 0 && air <= 100 && fire >= 0,
      ),
      'missiles are never owed': missiles >= 0,
      'the living have health': crew.every(({ health, stats }) => health > 0 && health <= stats.health),
      'crew stand one to a tile': new Set(claimed).size === claimed.length,
    }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
  });
}
