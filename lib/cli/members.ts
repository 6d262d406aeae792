import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { archiveAccount } from '@/lib/account/server/archive';
import { eraseMember, exportMember } from '@/lib/console/server/members';
import { recordDataRequest } from '@/lib/safety/server/data-requests';
import { OperatorError, Refusal } from '@/lib/shared/errors';
import { features } from '@/lib/site/features';
import { withStore } from '@/lib/site/store';
import { findUserByName, type Account } from '@/lib/users/server/queries';
import { showConsequences } from './consequences';

export async function requireMember(name: string): Promise<Account> {
  const member = await findUserByName(name);
  if (!member) throw new Refusal('NOT_FOUND', 'operator.errors.memberUnknown');
  return member;
}

async function saveArchive(userId: string, file: string): Promise<void> {
  const output = await open(file, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(`${file} must be a new file that you can write (${code}).`);
  });
  const archive = await archiveAccount(features, userId);
  await recordDataRequest('export-user', userId);
  await pipeline(archive, output.createWriteStream());
}

async function exportUser(name: string, { zip }: { zip?: string }): Promise<void> {
  const { _id } = await withStore(() => requireMember(name));
  if (!zip) return console.log(JSON.stringify(await exportMember(features, _id), null, 2));
  await saveArchive(_id, zip);
  console.log(`Saved ${zip}.`);
}

async function eraseUser(name: string, { yes }: { yes?: true }): Promise<void> {
  const { _id, username, email } = await withStore(() => requireMember(name));
  await showConsequences({ action: 'erase-user', target: _id });
  if (!yes) {
    throw new OperatorError(
      `This would erase ${username} (${email}) with their adverts, chats and reviews, for good. Add --yes to do it.`,
    );
  }
  await eraseMember(features, _id);
  console.log(`Erased ${username}. Reports, decisions and earlier backups may still name them.`);
}

export function addMemberCommands(program: Command): void {
  program.commandsGroup("Members' data, also of the suspended:");
  program
    .command('export-user <name>')
    .description('print everything stored about a member, as JSON')
    .option('--zip <file>', 'save it to a new file instead, with their photos')
    .action(exportUser);
  program
    .command('erase-user <name>')
    .description('delete an account and everything in it, which cannot be undone')
    .option('--yes', 'do it; without this, only say who would be erased, and which deals would end')
    .action(eraseUser);
}
