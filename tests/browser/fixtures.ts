import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, but failing on any console error or uncaught exception. */
export const test = base.extend({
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

export async function expectMeter(page: Page, name: string, value: number): Promise<void> {
  await expect(page.getByRole('meter', { name })).toHaveAttribute('aria-valuenow', String(value));
}

export async function pickFile(page: Page, file: Parameters<Page['setInputFiles']>[1]): Promise<void> {
  await page.goto('/');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await choosing).setFiles(file);
}
