// The parts that are drawn on the canvas.
export { default as Abilities, paintBoosts } from '../world/deck/Abilities';
export { default as Drones } from '../world/Drones';
export { default as TraitBadges } from '../traits/TraitBadges';
export { floatingWords, paintLabels } from '../world/shots/labels';
export { BACKDROPS, flareFlash, paintWeather } from '../world/weather';
export { artilleryMuzzle } from '../systems/artillery';
export { paintCharges, paintGuns } from '../world/guns';
export { paintTorn } from '../../../art/hull/tears';
