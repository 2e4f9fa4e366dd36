const ids = (things) => things.map(({ id }) => id).join(' ');
const gearOf = ({ weapon, armor, items }) => ids([weapon, armor, ...(items ?? [])].filter(Boolean));
const fighterOf = (fighter) => `${fighter.name} ${fighter.health} [${gearOf(fighter)}]`;

function shipOf({ name, hull, maxHull, missiles, weapons, drones, rooms, crew }) {
  const hands = crew?.map((member) => `${member.name} ${Math.round(member.health)} in ${member.room}`);
  return { name, hull, maxHull, missiles, weapons: ids(weapons), drones: ids(drones), rooms: ids(rooms), crew: hands };
}

function refitOf({ refit: { spec, systems, cargo, locker }, crew }) {
  return {
    gear: ids([...spec.weapons, ...spec.drones, ...spec.augments, ...cargo.map((thing) => thing.spec), ...locker]),
    bars: systems.map(({ id, bars }) => `${id} ${bars}`).join(', '),
    sheets: crew.map(({ sheet }) => fighterOf(sheet)),
  };
}

/** What a player would miss, from any game's summary: hull, scrap, crew and gear. */
export function holdingsOf(summary) {
  if ('sector' in summary) {
    const { sector, hull, maxHull, scrap, fuel, missiles, crew, interlude, encounter } = summary;
    const stores = { sector, hull, maxHull, scrap, fuel, missiles, crew: crew.map(({ name }) => name) };
    return { ...stores, ...(interlude ? refitOf(interlude) : { encounter: holdingsOf(encounter) }) };
  }
  if ('province' in summary) {
    const { province, heroes, flight } = summary;
    const standing = heroes.map(({ name, status, battalionSize }) => `${name} ${status} ${battalionSize}`);
    return { province, heroes: standing, flight: flight && holdingsOf(flight) };
  }
  if ('player' in summary) return { player: shipOf(summary.player), enemy: shipOf(summary.enemy) };
  if ('party' in summary)
    return { scrap: summary.scrap, stash: ids(summary.stash), crew: summary.party.map(fighterOf) };
  if ('units' in summary) return { units: summary.units.map(fighterOf) };
  return { score: [summary.home, summary.away].map(({ name, goals }) => `${name} ${goals}`) };
}
