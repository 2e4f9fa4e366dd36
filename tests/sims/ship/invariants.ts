/** What holds after every step of every ship fight, as the names of whatever does not. */
export function shipFaults({ player, enemy }) {
  return [player, enemy].flatMap((ship) => {
    const powered = ship.systems.reduce((sum, { power }) => sum + power, 0);
    const standing = ship.crew.filter(({ route }) => route.length === 0).map(({ x, y }) => `${x},${y}`);
    return Object.entries({
      'hull is within its bounds': ship.hull >= 0 && ship.hull <= ship.maxHull,
      'layers are within what the power holds': ship.shields >= 0 && ship.shields <= Math.floor(ship.power.shields / 2),
      'the reactor is not overdrawn': powered <= ship.reactor,
      'power is within the bars': ship.systems.every(({ power, bars }) => power >= 0 && power <= bars),
      'crew stand one to a tile': new Set(standing).size === standing.length,
    }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
  });
}
