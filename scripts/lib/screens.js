import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { needDebianPackages } from './debian.js';
import { fail } from './run.js';

const PACKAGES = [
  ...['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils', 'x11-utils'],
  ...['openbox', 'xdotool', 'fonts-dejavu-core'],
];

// Xvfb will not do: Electron sees a single display there.
const XORG_CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 128000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 5760 2160
  EndSubSection
EndSection
`;

const MODES = {
  laptop: '85.25 1366 1440 1576 1784 768 771 781 798',
  tv: '173 1920 2048 2248 2576 1080 1083 1088 1120',
  smallTv: '74.5 1280 1344 1472 1664 720 723 728 748',
};

export const isHeadless =
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/**
 * Starts an X server with a laptop's screen, a TV and a window manager. They end with this process.
 * @returns {Promise<NodeJS.ProcessEnv>} What a child needs in its environment to use them.
 */
async function startScreens() {
  needDebianPackages(PACKAGES, 'two test screens');
  const folder = mkdtempSync(join(tmpdir(), 'openroll-screens-'));
  writeFileSync(join(folder, 'xorg.conf'), XORG_CONFIG);
  const options = '-config xorg.conf -logfile xorg.log -noreset -nolisten tcp -displayfd 1';
  const xorg = spawn('Xorg', options.split(' '), { cwd: folder, stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => {
    xorg.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  // Xorg prints the free display that it took once it is ready, and then closes its output.
  const number = (await text(xorg.stdout)).trim() || fail('Xorg could not start the two test screens.');
  xorg.unref();

  const screens = { DISPLAY: `:${number}`, OPENROLL_TEST_SCREENS: '1' };
  const env = { ...process.env, ...screens };
  /** @param {string} line */
  const xrandr = (line) => execFileSync('xrandr', line.split(' '), { env });
  for (const [name, timings] of Object.entries(MODES)) {
    xrandr(`--newmode ${name} ${timings}`);
    for (const output of ['DUMMY0', 'DUMMY1', 'DUMMY2']) xrandr(`--addmode ${output} ${name}`);
  }
  xrandr('--output DUMMY0 --mode laptop --primary');
  xrandr('--output DUMMY1 --mode tv --right-of DUMMY0');
  // An output counts as connected only once it has been queried.
  xrandr('--query');

  spawn('openbox', [], { env, stdio: 'ignore' }).unref();
  const manager = () =>
    execFileSync('xprop', ['-root', '_NET_SUPPORTING_WM_CHECK'], { env, encoding: 'utf8' });
  for (let tries = 0; tries < 200 && !manager().includes('window id'); tries++) await sleep(50);
  return screens;
}

/**
 * Two screens of our own on headless Linux and in Linux CI; elsewhere, the desktop as it is.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function screensForTests() {
  return isHeadless || (process.platform === 'linux' && process.env.CI) ? startScreens() : {};
}
