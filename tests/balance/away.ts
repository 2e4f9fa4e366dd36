import { DANGER_WORDS } from '../../src/sims/voyage/encounters/danger';
import { ratio } from './intervals';
import { meanOf } from './trials';
import { isWon, pointsWorse } from './voyage';
import { voyages } from './voyage-runs';

const isOf =
  (kind) =>
  ({ mission }) =>
    mission === kind;
const isDerelict = isOf('derelict');

/** Of the missions that are `among` those counted. Each of these pilots enters every derelict. */
const percentOf = (pilot, among, test) => async () =>
  ratio(
    await voyages(pilot),
    ({ missions }) => missions.filter(among).filter(test).length,
    ({ missions }) => missions.filter(among).length,
  );

const gainByLeading = (kind) => async () => {
  const wins = async (pilot) =>
    100 *
    meanOf(
      (await voyages(pilot)).flatMap(({ missions }) => missions.filter(isOf(kind))),
      isWon,
    );
  return (await wins('everyDerelict')) - (await wins('onAuto'));
};

/** What each word promises in the briefing, for a team on Auto. */
const PROMISES = {
  easy: { wins: { atLeast: 50 }, deaths: { atMost: 10 } },
  fair: { wins: { atLeast: 35, atMost: 65 }, deaths: { atMost: 25 } },
  risky: { wins: { atMost: 50 }, deaths: { atLeast: 15 } },
  deadly: { wins: { atMost: 30 }, deaths: {} },
};

const wordRows = DANGER_WORDS.flatMap((word) => {
  const among = ({ danger }) => danger === word;
  const { wins, deaths } = PROMISES[word];
  return [
    { name: `${word} vaults opened on Auto, %`, ...wins, measure: percentOf('anyTeam', among, isWon) },
    {
      name: `${word} derelicts that kill someone on Auto, %`,
      ...deaths,
      measure: percentOf('anyTeam', among, ({ dead }) => dead > 0),
    },
  ];
});

const ROWS = [
  { name: 'vaults opened on Auto, %', atLeast: 45, atMost: 70, measure: percentOf('onAuto', isDerelict, isWon) },
  { name: 'points more vaults opened when led', atLeast: 20, measure: gainByLeading('derelict') },
  {
    name: 'boarding actions won on Auto, %',
    atLeast: 55,
    atMost: 80,
    measure: percentOf('onAuto', isOf('boarding'), isWon),
  },
  { name: 'points more boarding actions won when led', atLeast: 15, measure: gainByLeading('boarding') },
  {
    name: 'derelicts that kill a whole team on Auto, %',
    atMost: 3,
    measure: percentOf('onAuto', isDerelict, ({ outcome }) => outcome === 'defeat'),
  },
  { name: 'points lost by entering every derelict', atLeast: -5, measure: () => pointsWorse('everyDerelict') },
  { name: 'points lost by entering no derelict', atLeast: 5, measure: () => pointsWorse('noDerelict') },
  ...wordRows,
];

export const awayBalance = ROWS.map((row) => ({ ...row, name: `away: ${row.name}` }));
