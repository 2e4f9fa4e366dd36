import { execFileSync } from 'node:child_process';
import { SHIP_CONTENT } from '../../src/content/ship-content';
import { meanOf, winPercent } from './trials';

const RUNS = 100;
const SHIPS = SHIP_CONTENT.ships.map(({ id }) => id);
const played = new Map();

/** Through the command, which uses every core. A run that throws fails the whole script. */
function batch(bot, difficulty, ship, runs) {
  const line = `batch voyage --json --seed balance --bot ${bot} --runs ${runs} --option ship=${ship} --option difficulty=${difficulty}`;
  if (!played.has(line)) {
    const printed = execFileSync(process.execPath, ['dist/cli/coldwake.js', ...line.split(' ')], {
      maxBuffer: 1 << 28,
    });
    const lines = String(printed).trim().split('\n').slice(0, -1);
    played.set(
      line,
      lines.map((text) => JSON.parse(text)).map(({ outcome, t }) => ({ outcome, t })),
    );
  }
  return played.get(line);
}

const acrossShips = (bot, difficulty, runs = RUNS) =>
  SHIPS.flatMap((ship) => batch(bot, difficulty, ship, runs / SHIPS.length));
const onNormal = () => acrossShips('veteran', 'normal', RUNS * SHIPS.length);
const winsOf = (ship) => winPercent(batch('veteran', 'normal', ship, RUNS));

export const voyageBalance = [
  {
    name: 'voyage: veteran wins on easy, %',
    atLeast: 70,
    atMost: 95,
    measure: () => winPercent(acrossShips('veteran', 'easy')),
  },
  { name: 'voyage: veteran wins on normal, %', atLeast: 35, atMost: 65, measure: () => winPercent(onNormal()) },
  {
    name: 'voyage: veteran wins on hard, %',
    atLeast: 10,
    atMost: 35,
    measure: () => winPercent(acrossShips('veteran', 'hard')),
  },
  ...SHIPS.map((ship) => ({ name: `voyage: veteran wins on normal in the ${ship}, %`, measure: () => winsOf(ship) })),
  {
    name: 'voyage: points between the mean and the ship farthest from it',
    atMost: 15,
    measure: () => Math.max(...SHIPS.map((ship) => Math.abs(winsOf(ship) - winPercent(onNormal())))),
  },
  {
    name: 'voyage: minutes of unpaused fighting in a won run',
    measure: () =>
      meanOf(
        onNormal().filter(({ outcome }) => outcome === 'victory'),
        ({ t }) => t / 3600,
      ),
  },
  { name: 'voyage: random wins on normal, %', atMost: 1.9, measure: () => winPercent(acrossShips('random', 'normal')) },
  { name: 'voyage: passive wins on normal, %', measure: () => winPercent(acrossShips('passive', 'normal')) },
  {
    name: 'voyage: runs that stalled, under any bot',
    atMost: 0,
    measure: () =>
      [onNormal(), acrossShips('random', 'normal'), acrossShips('passive', 'normal'), ...played.values()]
        .flat()
        .filter(({ outcome }) => outcome === 'unfinished').length,
  },
];
