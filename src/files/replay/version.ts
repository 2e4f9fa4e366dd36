// Apart from the rest of the format, so that opening a save does not load it.
import { type Migrations, newestVersion } from '../migrations';

export const REPLAY_FORMAT = 'coldwake-replay';
export const REPLAY_MIGRATIONS: Migrations = [];
export const REPLAY_VERSION = newestVersion(REPLAY_MIGRATIONS);
