import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const SUB_PATH = '/games/coldwake/';

/** A static host, with a copy of the site under a sub-path and nothing elsewhere. */
export async function startHost(root) {
  const site = join(root, SUB_PATH);
  cpSync(process.env.COLDWAKE_SITE ?? 'dist/site', site, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    publish: (title) => publish(site, title),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** As a release does: the page changes, every script gets a new name, and the old ones are gone. */
function publish(site, title) {
  const renamed = (text) => text.replaceAll(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  const rewrite = (path, change) => writeFileSync(path, change(renamed(readFileSync(path, 'utf8'))));
  const assets = join(site, 'assets');
  for (const name of readdirSync(assets).filter((file) => file.endsWith('.js'))) {
    rewrite(join(assets, name), String);
    renameSync(join(assets, name), join(assets, renamed(name)));
  }
  rewrite(join(site, 'index.html'), (page) => page.replace('<title>Coldwake', `<title>${title}`));
  rewrite(join(site, 'sw.js'), (worker) => worker.replace(/index\.html\W+revision\W+/, '$&next'));
}
