import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { everythingWith } from '../../src/content/packs/everything';
import { jsonSchemas } from '../../src/content/packs/json-schemas';
import { fixture, GUIDE, packText } from './guide';

function faultsIn(format, value) {
  const validate = new Ajv({ strictTuples: false }).compile(jsonSchemas()[`schemas/${format}.schema.json`]);
  return validate(value) ? [] : validate.errors;
}

test("the guide's pack and the base content fit the pack schema, and a wrong type does not", () => {
  expect(faultsIn('pack', { $schema: 'pack.schema.json', ...GUIDE })).toEqual([]);
  expect(faultsIn('pack', JSON.parse(packText(everythingWith([]))))).toEqual([]);
  expect(faultsIn('pack', { ...GUIDE, ships: 3 })).toContainEqual(expect.objectContaining({ instancePath: '/ships' }));
});

test('a version 1 pack still fits the pack schema, and its old keys do not fit version 2', () => {
  expect(faultsIn('pack', fixture('packs/v1-gadgets'))).toEqual([]);
  expect(faultsIn('pack', { ...fixture('packs/v1-gadgets'), version: 2 })).not.toEqual([]);
});

test.each(['ambush', 'tactics', 'derelict', 'hockey'])(
  '%s.json fits the scenario schema, with no stray key',
  (name) => {
    expect(faultsIn('scenario', { $schema: 'scenario.schema.json', ...fixture(name) })).toEqual([]);
    expect(faultsIn('scenario', { ...fixture(name), stray: 1 })).not.toEqual([]);
  },
);
