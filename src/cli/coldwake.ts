#!/usr/bin/env node
import { divertLogs } from './batch/bot-logs';
import { EXIT_BAD_INPUT } from './command';
import { main } from './main';
import { botExitMessage } from './module-bot';
import { terminalOutput } from './terminal';

const output = terminalOutput(process);
divertLogs(output.log);

function explainEarlyExit(): void {
  const message = botExitMessage();
  if (message === undefined) return;
  output.error(`coldwake: ${message}`);
  process.exitCode = EXIT_BAD_INPUT;
}

process.on('exit', explainEarlyExit);
const status = await main(process.argv.slice(2), output).finally(() => process.off('exit', explainEarlyExit));
process.exitCode = output.hasFailed() ? EXIT_BAD_INPUT : status;
