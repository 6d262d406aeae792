import { stderr } from 'node:process';

const BAR_WIDTH = 30;

/** Redraws one line in a terminal. In a log it writes a line for each tenth. */
export function progressBar(total: number): (done: number) => void {
  let tenthsShown = 0;
  return (done) => {
    const share = done / total;
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${bar} ${Math.floor(share * 100)}%  ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`;
    const tenths = Math.floor(share * 10);
    if (stderr.isTTY) stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    else if (tenths > tenthsShown) stderr.write(`${line}\n`);
    tenthsShown = tenths;
  };
}
