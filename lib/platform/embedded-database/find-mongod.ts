import { OperatorError } from '@/lib/shared/errors';
import { settings } from '../settings';
import { earlierInstall, installMongod } from './install-mongod';
import { findOnPath, isProgram } from './programs';
import { releaseOf, versionOf } from './versions';

const VERSION_FOR_NEW_DATA = '8.0.23';
const OLDEST_MAJOR = 7;

function checkChosen(path: string, writer: string | undefined): string {
  if (!isProgram(path)) {
    throw new OperatorError(
      `The setting MONGOD_PATH must name the mongod program, and ${path} is not a program.`,
    );
  }
  const version = writer && versionOf(path);
  if (version && releaseOf(version) !== releaseOf(writer)) {
    throw new OperatorError(
      `The setting MONGOD_PATH names MongoDB ${releaseOf(version)}, and the data was written by ${releaseOf(writer)}. Unset it, or see "Changing the version" in docs/operating.md.`,
    );
  }
  return path;
}

function suitableOnPath(writer: string | undefined): string | undefined {
  const path = findOnPath('mongod');
  const version = path && versionOf(path);
  if (!version) return undefined;
  const suits = writer
    ? releaseOf(version) === releaseOf(writer)
    : parseInt(version) >= OLDEST_MAJOR;
  return suits ? path : undefined;
}

/**
 * The path of a `mongod` program, installed if there is none. It is of the release of `writer`, the
 * version that wrote the data: another may refuse the files, or change them beyond return.
 */
export async function findMongod(
  writer: string | undefined,
  report: (line: string) => void,
): Promise<string> {
  const chosen = settings().MONGOD_PATH;
  if (chosen) return checkChosen(chosen, writer);
  const version = writer ?? VERSION_FOR_NEW_DATA;
  return earlierInstall(version) ?? suitableOnPath(writer) ?? installMongod(version, report);
}
