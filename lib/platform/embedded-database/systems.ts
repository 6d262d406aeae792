import { existsSync, readFileSync } from 'node:fs';

const OS_RELEASE = '/etc/os-release';

/** What to do on a system for which MongoDB publishes no build. Nothing on any other. */
export function adviceWithoutBuild(
  osRelease = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '',
  arch: string = process.arch,
): string | undefined {
  const system = /^ID="?(\w+)/m.exec(osRelease)?.[1];
  const elsewhere = 'set MONGODB_URI to a replica set';
  if (system === 'alpine') {
    return `MongoDB has no build for Alpine. Use a Debian or Ubuntu image, or ${elsewhere}.`;
  }
  if (system === 'nixos') {
    return `MongoDB's own builds do not run on NixOS. Put the mongod of nixpkgs on PATH, or ${elsewhere}.`;
  }
  if ((system === 'debian' || system === 'raspbian') && arch.startsWith('arm')) {
    return `MongoDB has no build for Debian on ARM. Use Ubuntu, set MONGOD_PATH to a mongod that runs here, or ${elsewhere}.`;
  }
  return undefined;
}
