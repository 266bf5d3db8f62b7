import type { Command } from 'commander';
import type { Terminal } from './terminal.ts';

export function addCreateCommand(_program: Command, _terminal: Terminal): void {}
