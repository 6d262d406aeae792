import type { Command } from 'commander';

export function addModerationCommands(program: Command): void {
  void program;
}
