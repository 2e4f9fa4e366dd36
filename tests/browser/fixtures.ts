import { join } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { openersOf } from '../title-controls';

export { expect };

/** With no GPU, painting 60 frames a second takes most of the machine. The game keeps its pace at any frame rate. */
const FRAME_MS = 80;

/** Runs in the page. */
function slowFrames(frameMs: number): void {
  const nextFrame = window.requestAnimationFrame.bind(window);
  const due = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    due.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void due.delete(id);
  const runDue = (nowMs: number) => {
    setTimeout(nextFrame, frameMs, runDue);
    for (const [id, callback] of new Map(due)) if (due.delete(id)) callback(nowMs);
  };
  nextFrame(runDue);
}

/** Runs in the page. Nobody is watching, and layout and what a click hits stay the same. */
function paintNothing(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html:not([data-painted]) { opacity: 0; }');
  document.adoptedStyleSheets.push(sheet);
}

/** Playwright's `test`, but failing on any console error or uncaught exception. */
export const test = base.extend({
  context: async ({ context }, runTest) => {
    await context.addInitScript(slowFrames, FRAME_MS);
    await context.addInitScript(paintNothing);
    await runTest(context);
  },
  page: async ({ page }, runTest) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await runTest(page);
    expect(errors).toEqual([]);
  },
});

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** A control of the title screen, with the menu that holds it opened. */
export async function onTitle(page: Page, name: string): Promise<Locator> {
  for (const opener of openersOf(name)) await button(page, opener).click();
  return button(page, name);
}

export async function pressOnTitle(page: Page, name: string): Promise<void> {
  await (await onTitle(page, name)).click();
}

export async function expectMeter(page: Page, name: string, value: number): Promise<void> {
  await expect(page.getByRole('meter', { name })).toHaveAttribute('aria-valuenow', String(value));
}

/** As another tab would, so that no dialog has to open. */
export function setTextSize(page: Page, textSize: 'normal' | 'large' | 'largest'): Promise<void> {
  return page.evaluate((size) => {
    const stored = JSON.parse(localStorage.getItem('coldwake-settings') ?? '{}');
    localStorage.setItem('coldwake-settings', JSON.stringify({ ...stored, textSize: size }));
    window.dispatchEvent(new Event('storage'));
  }, textSize);
}

/** The path of one of the saves in `saves/write.ts`. */
export function madeSave(name: string): string {
  return join(base.info().project.outputDir, 'saves', `${name}.json`);
}

export async function pickFile(page: Page, file: Parameters<Page['setInputFiles']>[1]): Promise<void> {
  await page.goto('/');
  const choosing = page.waitForEvent('filechooser');
  await pressOnTitle(page, 'Open a file');
  await (await choosing).setFiles(file);
}
