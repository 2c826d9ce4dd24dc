// Why one spec fails.
import type { JSX } from 'preact';
import { PositionView } from '../play/position';
import { Code, LineView } from './code';
import { Words } from './marks';
import type { Block, Failure } from './report';

/** Values, differences and pictures depend on their columns. Sentences do not. */
const IS_LAID_OUT = /^(?:Expected|Received)\b.*:|^[-+ ] | {3}/m;

export function FailureView({
  kataId,
  failure,
}: {
  kataId: string;
  failure: Failure;
}): JSX.Element {
  const seen = new Map<string, number>();
  // By kind, so that an open file stays open when a block arrives above it.
  const keyOf = (block: Block): string => {
    const kind = Object.keys(block).join();
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind}${seen.get(kind)}`;
  };
  const hasSpec = failure.blocks.some(
    (block) => 'places' in block && block.places[0]?.file.startsWith('specs/'),
  );
  return (
    <div class="progress-failure">
      {failure.blocks.map((block) => (
        <BlockView key={keyOf(block)} {...{ kataId, block }} />
      ))}
      {!hasSpec && (
        <p class="progress-aside">
          The spec: <code>{failure.definedAt}</code>
        </p>
      )}
    </div>
  );
}

function BlockView({ kataId, block }: { kataId: string; block: Block }): JSX.Element {
  if ('text' in block) return <Message text={block.text} />;
  if ('boards' in block) {
    return (
      <div class="progress-boards">
        {block.boards.map((board) => (
          <PositionView {...{ kataId, board }} />
        ))}
      </div>
    );
  }
  if ('mistake' in block) {
    return (
      <div class="progress-diagnosis">
        <p>
          <Words text={block.mistake} /> <a href={block.href}>Read about this mistake</a>
        </p>
        <LineView place={block.place} />
      </div>
    );
  }
  return (
    <div>
      {block.heading && <p class="progress-aside">{block.heading}</p>}
      {'lines' in block && <pre class="progress-text">{block.lines.join('\n')}</pre>}
      {'places' in block && block.places.map((place) => <LineView place={place} />)}
      {'excerpt' in block && <Code excerpt={block.excerpt} />}
    </div>
  );
}

export function Message({ text }: { text: string }): JSX.Element {
  const runs: string[] = [];
  for (const paragraph of text.split(/\n{2,}/).filter(Boolean)) {
    const continues = IS_LAID_OUT.test(paragraph) && IS_LAID_OUT.test(runs.at(-1) ?? '');
    runs.push(continues ? `${runs.pop()}\n\n${paragraph}` : paragraph);
  }
  return (
    <div class="progress-message">
      {runs.map((run) =>
        IS_LAID_OUT.test(run) ? (
          <pre class="progress-text">
            {run.split(/(?<=\n)/).map((line) => (
              <span class={sideOf(line)}>{line}</span>
            ))}
          </pre>
        ) : (
          <p>
            <Words text={run} />
          </p>
        ),
      )}
    </div>
  );
}

function sideOf(line: string): string | undefined {
  if (/^(?:Expected\b.*:|- )/.test(line)) return 'progress-expected';
  return /^(?:Received\b.*:|\+ )/.test(line) ? 'progress-received' : undefined;
}
