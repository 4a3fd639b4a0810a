import { execFileSync } from 'node:child_process';

export const hasTwoScreens = Boolean(process.env.OPENROLL_TEST_SCREENS);

function run(program, line) {
  return execFileSync(program, line.split(' '), { encoding: 'utf8' }).trim();
}

export function plug({ output = 'DUMMY1', mode = 'tv', place = '--right-of DUMMY0' } = {}) {
  run('xrandr', `--output ${output} --mode ${mode} ${place}`);
  // An output counts as connected only once it has been queried.
  run('xrandr', '--query');
}

export function pull(output = 'DUMMY1') {
  run('xrandr', `--output ${output} --off`);
  run('xrandr', '--query');
}

export function resetScreens() {
  run('xrandr', '--output DUMMY2 --off --output DUMMY0 --mode laptop --pos 0x0 --primary');
  plug();
}

/** The title of the window that the window manager gives the keyboard to. */
export function focusedTitle() {
  return run('xdotool', 'getactivewindow getwindowname');
}

/** Types through the window manager, into whatever really has the focus. */
export function typeForReal(text) {
  execFileSync('xdotool', ['type', text]);
}

export function pressForReal(key) {
  run('xdotool', `key ${key}`);
}
