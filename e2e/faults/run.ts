import { Command, Option } from 'commander';
import { drills, type Drill } from './drills';
import { NotRun, rerunWithOwnMounts } from './small-disk';
import { withCleanUp, type Stage } from './stage';

const ANSWER_WITHIN_MS = 5000;
// A new process first loads its code, but must not wait a minute for the old one's locks.
const AFTER_START_WITHIN_MS = 15_000;
const PROBLEMS_SHOWN = 20;

type Outcome = 'passed' | 'FAILED' | 'NOT RUN';

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

function describe({ ledger, client: { seen }, crowd, mail }: Stage) {
  const mails = new Set(mail.received.map(({ messageId }) => messageId)).size;
  return [
    `${ledger.writes} writes acknowledged, leaving ${ledger.adverts.size} adverts and ${ledger.messages.length} messages`,
    `${mails} mails delivered, ${mail.received.length - mails} of them again`,
    `${seen.unavailable} answers of 503, ${seen.unanswered} requests unanswered`,
    `slowest answer ${seconds(seen.slowestMs)} (${seen.slowest})`,
    `longest pause in writes ${seconds(crowd.longestPauseMs())}`,
  ];
}

function serviceProblems({ client: { seen } }: Stage, { killsServer }: Drill) {
  const limitMs = killsServer ? AFTER_START_WITHIN_MS : ANSWER_WITHIN_MS;
  return [
    ...(seen.unanswered > 0 && !killsServer ? ['the server left requests unanswered'] : []),
    ...(seen.slowestMs > limitMs ? ['an answer took too long'] : []),
  ];
}

function perform(drill: Drill): Promise<[Outcome, string[]]> {
  return withCleanUp<[Outcome, string[]]>(async (defer) => {
    const stage = await drill.run(defer);
    await stage.settle();
    const problems = [...serviceProblems(stage, drill), ...(await stage.problems())];
    if (problems.length === 0) return ['passed', describe(stage)];
    const shown = problems.slice(0, PROBLEMS_SHOWN);
    return ['FAILED', [...describe(stage), `${problems.length} problems:`, ...shown]];
  }).catch((error: Error) => [error instanceof NotRun ? 'NOT RUN' : 'FAILED', [error.message]]);
}

async function main(names: string[]) {
  const outcomes: Outcome[] = [];
  for (const name of names) {
    const began = performance.now();
    console.log(`${name}...`);
    const [outcome, lines] = await perform(drills[name]!);
    console.log([`${outcome} in ${seconds(performance.now() - began)}`, ...lines].join('\n  '));
    outcomes.push(outcome);
  }
  const count = (wanted: Outcome) => outcomes.filter((outcome) => outcome === wanted).length;
  console.log(
    `\n${count('passed')} passed, ${count('FAILED')} failed, ${count('NOT RUN')} not run`,
  );
  return count('FAILED') > 0 ? 1 : count('NOT RUN') > 0 ? 2 : 0;
}

const all = Object.keys(drills);
const { only = all } = new Command('npm run faults --')
  .addOption(new Option('--only <drills...>', 'run only these').choices(all))
  .parse()
  .opts<{ only?: string[] }>();

const rerun = only.includes('disk') ? rerunWithOwnMounts() : undefined;
void Promise.resolve(rerun ?? main(only)).then((code) => process.exit(code));
