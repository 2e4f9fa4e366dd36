#!/usr/bin/env node
import { main } from './main';
import { terminalOutput } from './output';

process.exitCode = await main(process.argv.slice(2), terminalOutput());
