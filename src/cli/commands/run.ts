import { InputError } from '../../content/input-error';
import { commandsStillToCome, readCommands } from '../../files/commands';
import { replayText } from '../../files/replay/record';
import { saveText } from '../../files/save';
import type { GameRun } from '../../games/game';
import { freshSeed, play, resultOf } from '../../games/play';
import { entriesOf, lengthOf } from '../../kernel/log';
import { isRefused, type LoggedEvent, startRun, summaryOf } from '../../kernel/run';
import { type CliCommand, EXIT_DONE } from '../command';
import { checkDestination, writeWhole } from '../destination';
import { readSource } from '../disk';
import type { Arguments } from '../flags';
import { type GameSource, openGameSource, readGameSource } from '../game-source';
import { isModulePath, loadBot } from '../module-bot';
import type { Output } from '../output';

export const runCommand: CliCommand = {
  name: 'run',
  usage: 'GAME',
  help: "play one game without a screen; GAME is a scenario's id, a scenario file or a save",
  flags: ['json', 'pack', 'seed', 'option', 'bot', 'until', 'commands', 'events', 'watch', 'save', 'record'],
  positionals: [1, 1],

  async run(args, output) {
    const source = await readGameSource(args);
    const { game, saved } = await openGameSource(source);
    const seed = args.text('seed');
    if (saved && seed !== undefined && seed !== saved.seed)
      throw new InputError('a save keeps its seed. Leave out --seed.');
    const run = saved ?? startRun(game, seed ?? freshSeed());
    const bot = await loadBot(source.botName, game);
    const [commandsPath, savePath, recordPath] = [args.text('commands'), args.text('save'), args.text('record')];
    const commands = commandsPath === undefined ? [] : readCommands(readSource(commandsPath), game);
    const watchEvery = args.whole('watch', 1, 1_000_000_000);
    checkDestinations(args, source, saved !== null);

    const report = reporter(run, lengthOf(saved?.events ?? null), args, output);
    if (watchEvery) report.snapshot();
    play(run, {
      bot,
      until: source.until,
      commands: commandsStillToCome(commands, run),
      afterStep() {
        report.events();
        if (watchEvery && run.t % watchEvery === 0) report.snapshot();
      },
    });
    report.events();
    if (savePath !== undefined) await writeWhole(savePath, saveText(run));
    if (recordPath !== undefined) await writeWhole(recordPath, replayText(run));
    report.result();
    return EXIT_DONE;
  },
};

/** A run may go on in the save that it came from. It overwrites no other file that it uses. */
function checkDestinations(args: Arguments, { from, botName }: GameSource, isSaved: boolean): void {
  const game = {
    path: typeof from === 'string' ? undefined : from.name,
    role: `the run's ${isSaved ? 'save' : 'scenario'}`,
  };
  const inputs = [
    ...args.all('pack').map((path) => ({ path, role: "the run's pack" })),
    { path: args.text('commands'), role: "the run's commands" },
    { path: isModulePath(botName) ? botName : undefined, role: "the run's bot" },
  ];
  const save = { path: args.text('save'), role: 'the file of --save' };
  checkDestination('--save', save.path, isSaved ? inputs : [game, ...inputs]);
  checkDestination('--record', args.text('record'), [game, ...inputs, save]);
}

/** The first `before` events came with a save, and were printed by the run that made it. */
function reporter(run: GameRun, before: number, args: Arguments, output: Output) {
  const print = (record: object, text: string) => output.line(args.has('json') ? JSON.stringify(record) : text);
  let reported = before;
  return {
    events() {
      if (lengthOf(run.events) === reported) return;
      for (const logged of entriesOf(run.events, reported)) {
        if (args.has('events') || isRefused(logged.event)) print({ t: logged.t, ...logged.event }, eventText(logged));
      }
      reported = lengthOf(run.events);
    },
    snapshot() {
      const summary = summaryOf(run);
      print({ t: run.t, kind: 'snapshot', summary }, `t ${run.t}: ${run.game.headline(summary)}`);
    },
    result() {
      const result = resultOf(run);
      const { outcome, t, summary, seed, hash } = result;
      print(result, `${outcome} at t ${t}: ${run.game.headline(summary)}\nseed ${seed}, hash ${hash}`);
    },
  };
}

function eventText({ t, event }: LoggedEvent): string {
  if (isRefused(event)) return `t ${t}: refused ${JSON.stringify(event.command)}: ${event.reason}`;
  const { kind, ...details } = event;
  const pairs = Object.entries(details).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return `t ${t}: ${[kind, ...pairs].join(' ')}`;
}
