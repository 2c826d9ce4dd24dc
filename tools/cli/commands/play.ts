import { Command, Option } from 'commander';
import type { GameOption } from '../../../games/game';
import { findKata } from '../../course';
import { addFolderOptions, chosenFolder, type FolderOptions, wholeNumber } from '../options';

export function register(program: Command): void {
  addFolderOptions(program.command('play'))
    .description("play a kata's game on your own classes")
    .argument('[kata]', 'add --help after it to see the options of its game')
    // A game's own options are known only once it has been loaded.
    .allowUnknownOption()
    .allowExcessArguments()
    .helpOption(false)
    .option('-h, --help', 'display help for command')
    .action(
      async (id: string | undefined, options: FolderOptions & { help?: true }, outer: Command) => {
        if (id === undefined) return outer.help({ error: !options.help });
        const kata = findKata(id);
        const { GameSession } = await import('../../student/play/session');
        const session = new GameSession(kata, chosenFolder(options));

        const inner = addFolderOptions(new Command(`boardwork play ${kata.id}`))
          .showHelpAfterError('Add --help to see how to use it.')
          .exitOverride();
        for (const option of session.game.options) inner.addOption(toOption(option));
        if (options.help) inner.help();
        await session.play(inner.parse(outer.args.slice(1), { from: 'user' }).opts());
      },
    );
}

function toOption({ flags, description, choices, range, default: value }: GameOption): Option {
  const option = new Option(flags, description).default(value);
  if (choices) option.choices(choices);
  return range ? option.argParser(wholeNumber(...range)) : option;
}
