import { findChromium } from '../../.tools/chromium.mjs';

export const launchOptions = { executablePath: findChromium(), args: ['--disable-gpu', '--audio-buffer-size=8192'] };
