import type { Command } from 'commander';

export function addSeedCommand(program: Command): void {
  void program;
}
