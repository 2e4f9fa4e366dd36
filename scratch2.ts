import { loadGame } from './src/games/scenarios';
import { play } from './src/games/play';
import { startRun, summaryOf } from './src/kernel/run';
const [e, seed, a, b] = process.argv.slice(2).filter((a) => !a.endsWith('.ts'));
const g = await loadGame({ scenario: 'skirmish', options: { ship: 'uninvited', enemy: e, hazard: 'none' } });
console.log(g.setup.enemy.plan.join('\n'));
const run = startRun(g, seed);
for (let t = +a; t <= +b; t++) {
  play(run, { bot: g.veteran, until: 60 * t });
  const s = summaryOf(run);
  const f = (c) =>
    `${c.health}@${c.room.slice(0, 5)}${c.destination != c.room ? '>' + c.destination.slice(0, 5) : ''}:${c.task.slice(0, 4)}`;
  console.log(
    t,
    s.player.crew
      .filter((c) => c.aboard == 'enemy')
      .map(f)
      .join(' '),
    '|',
    s.enemy.crew?.map(f).join(' '),
  );
}
