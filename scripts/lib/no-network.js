import { spawnSync } from 'node:child_process';
import { needDebianPackages } from './debian.js';

const UNSHARE = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/**
 * The arguments with which `unshare` runs a command in a new network namespace that has only loopback.
 * @param {string[]} command
 * @returns {string[] | null} Null where the system allows none.
 */
export function withoutNetwork(command) {
  if (process.platform !== 'linux') return null;
  needDebianPackages(['iproute2'], 'the offline test');
  return spawnSync('unshare', [...UNSHARE, 'true']).status === 0 ? [...UNSHARE, ...command] : null;
}
