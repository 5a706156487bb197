// Makes sure that a browser is there for the tests: `node browsers.js [chromium | firefox]`.
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox } from './find-browser.js';

const browsers = {
  chromium: {
    find: findChromium,
    debianPackage: 'chromium',
    download: 'npx playwright install --no-shell chromium',
    advice: 'Install Google Chrome or Chromium, or set CHROME_PATH to its executable.',
  },
  firefox: {
    find: findFirefox,
    debianPackage: 'firefox-esr',
    advice: 'Install Firefox, or set FIREFOX_PATH to its executable.',
  },
};

const name = process.argv[2] ?? 'chromium';
const { find, debianPackage, download, advice } = browsers[name];
const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit', env });

if (!find() && process.getuid?.() === 0) {
  console.log(`Installing ${debianPackage}…`);
  run(`apt-get update -qq; apt-get install -y -qq --no-install-recommends ${debianPackage}`);
}
if (!find() && download) run(download);
if (!find()) {
  console.error(`The browser tests need ${name}, and installing it failed.\n${advice}`);
  console.error(`On Debian: sudo apt-get install ${debianPackage}`);
  process.exit(1);
}
