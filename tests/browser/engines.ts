// `npm run engines`: plays every scenario in Node, Chromium and Firefox, and fails unless the hashes agree.
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { build } from 'vite';
import { table } from '../../src/cli/output';
import { hashesOfEveryGame } from './engines-games';
import { findProgram } from '../../.tools/chromium.mjs';
import { launchOptions } from './launch';

const { output } = (
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry: 'tests/browser/engines-games.ts', name: 'games', formats: ['iife'] } },
  })
)[0];

async function hashesIn(browser) {
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    return await page.evaluate('games.hashesOfEveryGame()');
  } finally {
    await browser.close();
  }
}

function findFirefox() {
  const found = process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox']);
  if (!found) throw new Error('Firefox was not found. Install firefox-esr, or set FIREFOX_PATH.');
  return found;
}

const firefox = { browser: 'firefox', executablePath: findFirefox(), protocolTimeout: 600_000 } as const;
const inNode = await hashesOfEveryGame();
const others = [await hashesIn(await chromium.launch(launchOptions)), await hashesIn(await puppeteer.launch(firefox))];
const rows = Object.entries(inNode).map(([game, hash]) => [game, hash, ...others.map((hashes) => hashes[game])]);
console.log(table([['game', 'Node', 'Chromium', 'Firefox'], ...rows]));
const differing = rows.filter(([, ...hashes]) => new Set(hashes).size > 1).length;
console.log(`${rows.length - differing} of ${rows.length} agree.`);
process.exitCode = Number(differing > 0);
