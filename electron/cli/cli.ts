import { Refusal } from '../../core/refusal.ts';
import { runInElectron } from '../launcher/launch.ts';
import { hasDisplay } from '../launcher/runtime.ts';
import { runCommandLine } from './program.ts';

const args = process.argv.slice(2);

/** Plain Node has no windows, so Electron takes the same arguments over. */
async function handOver(withoutDisplay: Refusal): Promise<never> {
  if (!hasDisplay()) throw withoutDisplay;
  process.exit(await runInElectron(args));
}

void runCommandLine(args, {
  openWindow: () => handOver(new Refusal('app.launch.noDisplay')),
  printPdf: () => handOver(new Refusal('app.launch.pdfNeedsDisplay')),
});
