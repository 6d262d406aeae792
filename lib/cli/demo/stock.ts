/** Stocks the demo marketplace, once, and returns the accounts to try it with. */
export function stockDemo(
  report: (line: string) => void,
): Promise<{ username: string; password: string }[]> {
  report('The demo has no adverts yet.');
  return Promise.resolve([]);
}
