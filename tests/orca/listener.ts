import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOptions, findFirefox } from '../../scripts/setup/find-browser.js';

/** Orca has finished with a key once it has had nothing new to say for this long. */
const SILENCE_MS = 600;
const PATIENCE_MS = 5000;

/** With no name look-ups, Firefox can reach only the site. The rest skip its own screens and questions. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.connectivity-service.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.storageManager.prompt.testing': true,
  'dom.storageManager.prompt.testing.allow': true,
  'termsofuse.bypassNotification': true,
};

const BROWSERS = {
  chromium(desktop, url) {
    const { executablePath, args } = chromiumOptions();
    desktop.start(executablePath, [
      ...args,
      '--no-sandbox',
      '--test-type',
      '--password-store=basic',
      '--force-renderer-accessibility',
      '--start-maximized',
      url,
    ]);
  },
  firefox(desktop, url) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    mkdirSync(desktop.path('firefox'));
    writeFileSync(desktop.path('firefox', 'user.js'), lines.join(''));
    desktop.start(findFirefox(), ['--no-remote', '--profile', desktop.path('firefox'), url]);
  },
};

/** A player who has only the keyboard and what Orca says. It prints the transcript as it goes. */
export class Listener {
  heardUpTo = 0;

  constructor(desktop) {
    this.desktop = desktop;
  }

  async visit(browser, url, awaited) {
    const { desktop } = this;
    mkdirSync(desktop.path('orca'));
    const recorder = new URL('record-speech.py', import.meta.url);
    copyFileSync(recorder, desktop.path('orca', 'orca-customizations.py'));
    desktop.start('orca', ['--user-prefs', desktop.path('orca')]);
    // If this times out, check that no other Orca is running: it allows one for each user.
    await desktop.waitFor('speech.jsonl');
    BROWSERS[browser](desktop, url);
    return this.listen('open', awaited, 90_000);
  }

  /** Presses a key, by its X11 name, and returns all that is said, once `awaited` has been. */
  press(key, awaited = '') {
    execFileSync('xdotool', ['key', '--delay', '60', key], { env: this.desktop.env });
    return this.listen(key, awaited);
  }

  /** Presses a key again and again until `wanted` is heard. */
  async pressUntil(key, wanted) {
    for (let presses = 0; presses < 25; presses++) {
      if ((await this.press(key)).includes(wanted)) return;
    }
    throw new Error(`${key} never reached ${wanted}.`);
  }

  utterances() {
    const lines = readFileSync(this.desktop.path('speech.jsonl'), 'utf8').split('\n');
    return lines.slice(this.heardUpTo, -1).map((line) => JSON.parse(line));
  }

  async listen(label, awaited, patienceMs = PATIENCE_MS) {
    const deadline = Date.now() + patienceMs;
    const isHeard = () => this.utterances().some((words) => words.includes(awaited));
    while (!isHeard() && Date.now() < deadline) await sleep(100);
    let said;
    do {
      said = this.utterances();
      await sleep(SILENCE_MS);
    } while (this.utterances().length > said.length);
    this.heardUpTo += said.length;
    console.log(`[${label}] ${said.join(' | ')}`);
    return said.join(' | ');
  }
}
