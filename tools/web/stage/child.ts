// The process in which the web view runs a student's code. It ends when its parent has gone.
import { channel } from '../../runner/jest/channel';
import { warmCompiler } from '../../runner/jest/warm-compiler';
import type { JobOrder, JobReport } from './stage';

async function main(): Promise<never> {
  warmCompiler();
  // Only now, because it loads the compiler.
  const { Scenes } = await import('./scenes');
  const scenes = new Scenes();
  for (;;) {
    channel.opened = await channel.next('open');
    const { dir, job } = channel.opened as unknown as JobOrder;
    const reply = await scenes.perform(dir, job);
    const report: JobReport = {
      type: 'closed',
      residentMb: process.memoryUsage.rss() / 2 ** 20,
      reply,
    };
    channel.send(report);
  }
}

// A fault of our own must end the process, or its parent would wait for ever.
main().catch((error) => {
  console.error(error);
  process.exit(1);
});
