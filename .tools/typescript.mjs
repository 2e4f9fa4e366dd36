// For `node --import`: lets Node load the project's source by itself.
import { register } from 'node:module';

register('./typescript-hooks.mjs', import.meta.url);
