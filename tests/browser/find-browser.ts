import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

// The headless shell is first, as it opens a page in half the time.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((app) => `${app}.app/Contents/MacOS/${app}`);
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'];

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function findBrowser(): string {
  const setting = process.env.CHROME_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROME_PATH: there is no ${setting}`);
  const browser = setting || installedBrowser() || installBrowser();
  if (!browser) throw new Error('Install Chrome or Chromium, or name one in CHROME_PATH.');
  return browser;
}

function installedBrowser(): string | undefined {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': X86, LOCALAPPDATA } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  return [
    ...within(PATH.split(delimiter), COMMANDS),
    ...within(['/Applications', join(homedir(), 'Applications')], MAC_APPS),
    ...within([PROGRAMFILES, X86, LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installBrowser(): string | undefined {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { env, stdio: ['ignore', 2, 2] });

  if (isRootOnDebian()) {
    console.error("No Chrome or Chromium found: installing Debian's headless Chromium.");
    run('apt-get', 'update');
    run(
      'apt-get',
      'install',
      '--yes',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-liberation',
      'fonts-dejavu-core',
    );
  } else {
    console.error("No Chrome or Chromium found: installing Playwright's Chromium.");
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  }
  return installedBrowser();
}

// Not Ubuntu, whose package only points to a snap.
function isRootOnDebian(): boolean {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID="?debian"?$/m.test(release);
}
