import { randomBytes } from 'node:crypto';
import { chmodSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '@/lib/shared/errors';

export const passwordFile = (folder: string): string => join(folder, 'password');

/** Hexadecimal, which suits both a key file and an address. */
export const newPassword = (): string => randomBytes(32).toString('hex');

export function storedPassword(folder: string): string | undefined {
  const file = passwordFile(folder);
  try {
    // As mongod reads it.
    return readFileSync(file, 'utf8').replace(/\s/g, '') || undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new OperatorError(`${file} cannot be read (${code}). Run Rastro as its owner.`);
  }
}

export function storePassword(folder: string, password: string): void {
  const file = passwordFile(folder);
  // Rewriting it needlessly would fail on a full disk.
  if (storedPassword(folder) !== password) {
    writeFileSync(`${file}.partial`, password, { mode: 0o600 });
    renameSync(`${file}.partial`, file);
  }
  // A copy of the folder may have opened it to others.
  chmodSync(file, 0o600);
}

/**
 * The password is the replica set's key, with which its members log in as `__system`. So the data
 * holds no account to create or to keep in step: a mongod is closed from its first moment.
 */
export function uriOf(port: number, password: string | undefined): string {
  const login = password ? `__system:${encodeURIComponent(password)}@` : '';
  return `mongodb://${login}127.0.0.1:${port}/?directConnection=true&authSource=local`;
}
