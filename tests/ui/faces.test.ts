import { describe, expect, it } from 'vitest';
import { loadGame } from '../../src/games/scenarios';
import { fighterOf, awayTeamOf } from '../../src/sims/battle/aftermath';
import { startRun } from '../../src/kernel/run';
import { newSheet } from '../../src/sims/crew/sheet';
import { figureOf, personOf, unitLookOf } from '../../src/ui/art/faces/figure-of';
import { genderOf } from '../../src/ui/art/faces/gender';
import { LIKENESSES } from '../../src/ui/art/faces/likenesses';
import { colouringOf, likenessOf } from '../../src/ui/art/faces/person';

const { setup } = await loadGame({ scenario: 'voyage', options: {} });
const named = (seed, { body, skin } = setup.species[0]) => ({ body, skin, seed });

describe('a face', () => {
  it('is a man’s only where the name says so', () => {
    const names = ['Dorcas Hale', 'Jennet', 'Petronel Vash', 'Mrs Walter', 'Old Mr Finney', 'Wat Hale', 'Captain Zyx'];
    expect(names.map(genderOf)).toEqual(['woman', 'woman', 'woman', 'woman', 'man', 'man', 'unsaid']);
  });

  it.each(setup.species)('of a $name has the same colours on deck as anywhere in an away team', (species) => {
    const names = ['Wren', 'Osk', 'Elena'];
    const team = awayTeamOf(names.map((name) => fighterOf(newSheet('hand', name, species.stats), species)));
    const onGrid = team.map((fighter) => unitLookOf({ ...fighter, side: 'player' }));
    const onDeck = names.map((name) => figureOf(named(name, species)));
    expect(onGrid).toEqual(onDeck.map(({ suit, ...figure }) => ({ ...figure, accent: suit })));
  });

  it.each(setup.species)('of a $name differs from most others of its kind', (species) => {
    const figures = new Set(setup.names.crew.map((name) => JSON.stringify(figureOf(named(name, species)))));
    expect(figures.size).toBeGreaterThan(setup.names.crew.length * 0.9);
  });

  it('takes its colour from a pack’s species, even with a human body', () => {
    for (const name of setup.names.crew) {
      const { skin } = colouringOf(named(name, { body: 'human', skin: '#20d020' }));
      const [red, green] = [1, 3].map((at) => parseInt(skin.slice(at, at + 2), 16));
      expect(green).toBeGreaterThan(red);
    }
  });

  it('is a hero’s own under their name in a crew, unless they are of another species', () => {
    expect(likenessOf(named('Elena'))).toBe(LIKENESSES.elena_fyar);
    expect(likenessOf(named('Tall Edgtheow'))).toBe(LIKENESSES.tall_edgtheow);
    expect(likenessOf(named('Elena', { body: 'stone', skin: '#a8927c' }))).toBeUndefined();
    expect(likenessOf(named('constructor'))).toBeUndefined();
  });

  it('is drawn by hand for the heroes on the field at Onmaa', async () => {
    const game = await loadGame({ scenario: 'onmaa', options: {} });
    const { units } = game.simulation.inner(startRun(game, 'a').state).state;
    const heroes = units.filter(({ id }) => id in LIKENESSES);
    expect(heroes.length).toBeGreaterThan(3);
    expect(heroes.map((unit) => likenessOf(personOf(unit)))).toEqual(heroes.map(({ id }) => LIKENESSES[id]));
  });

  it('is not given to a monster, and leaves an enemy in the colour of its look', () => {
    const unit = {
      name: 'Osk',
      side: 'enemy',
      size: 'medium',
      look: { body: 'hound', skin: '#884422', accent: '#ff0000' },
    };
    expect(personOf(unit)).toBeNull();
    expect(unitLookOf({ ...unit, look: { ...unit.look, body: 'human' } }).accent).toBe('#ff0000');
  });
});
