import { InvalidArgumentError, type Command } from 'commander';
import { openStore } from '@/lib/site/store';
import { progressBar } from './progress';
import { seedAdverts } from './seed';

const MAX_NUMBER = 10_000_000;

function wholeNumber(typed: string): number {
  const number = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (number >= 1 && number <= MAX_NUMBER) return number;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_NUMBER}, in digits only.`);
}

async function run({ adverts, seed }: { adverts: number; seed: number }): Promise<void> {
  await openStore(console.error);
  const started = Date.now();
  const show = progressBar(adverts);
  await seedAdverts(adverts, {
    seed,
    onProgress: (stored) => {
      show(stored);
      if (stored === adverts) console.log('Indexing for search…');
    },
  });
  const seconds = Math.ceil((Date.now() - started) / 1000);
  console.log(
    `Added ${adverts.toLocaleString('en')} ${adverts === 1 ? 'advert' : 'adverts'} in ${seconds} s.`,
  );
}

export function addSeedCommand(program: Command): void {
  program
    .command('seed')
    .description('load a synthetic catalogue into a database with no real members')
    .requiredOption('--adverts <count>', 'how many adverts to add', wholeNumber)
    .option('--seed <number>', 'another number gives another catalogue', wholeNumber, 1)
    .action(run);
}
