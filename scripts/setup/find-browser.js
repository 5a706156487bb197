import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)));

const underProgramFiles = (path) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], path));

const firstThatExists = (paths) => paths.find((path) => path && existsSync(path));

/** The path of an installed Chrome or Chromium, if there is one. */
export const findChromium = () =>
  firstThatExists([
    process.env.CHROME_PATH,
    ...onPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...underProgramFiles('Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ]);

/** The path of an installed Firefox, if there is one. */
export const findFirefox = () =>
  firstThatExists([
    process.env.FIREFOX_PATH,
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...underProgramFiles('Mozilla Firefox/firefox.exe'),
  ]);

const DISABLED_FEATURES = [
  // Each new window would draw two pages for its address bar, a third of a short test's time.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This list replaces Playwright's, so it repeats those that use the network or delay a page.
  ['AimEnabled', 'DialMediaRouteProvider', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ['OptimizationHints', 'Translate', 'LensOverlay', 'HttpsUpgrades', 'PaintHolding'],
  ['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
].flat();

/** Launch options for a Chromium that makes no connections of its own, and reaches only loopback. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
});
