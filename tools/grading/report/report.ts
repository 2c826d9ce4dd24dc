// report.html: one file that needs nothing else, and loads nothing from anywhere.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { plural } from '../../shared/text';
import { averagesOf, type ClassSummary, reasonsToLook, scoresOf } from '../output/class-summary';
import { countedTracks, shareOfTrack } from '../../assignment/shares';
import { distribution, missedRules } from './charts';
import { exampleFailures } from './failures';
import { heatMap } from './heat-map';
import { Markup, markup } from './html';
import { gradebookSection, movedSection, needsALook } from './people';

export function reportHtml(
  summary: ClassSummary & { misses: import('../output/misses').Misses },
): string {
  const { source, katas, protection, warnings } = summary;
  const [style, script] = ['report.css', 'script.html'].map((name) =>
    // A browser hashes a script only after it has evened out the line endings.
    fs.readFileSync(path.join(__dirname, name), 'utf8').replaceAll('\r\n', '\n'),
  );
  const code = script.trim().slice('<script>'.length, -'</script>'.length);
  const hash = createHash('sha256').update(code).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const title = katas.map((kata) => kata.title).join(', ');
  const cautions = [...(protection.kind === 'guards' ? [protection.description] : []), ...warnings];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Grades: ${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header>
<h1>Grades: ${title}</h1>
<p class="quiet">${plural(summary.rows.length, 'student')} from <bdi>${source}</bdi></p>
</header>
<main>
${cautions.length > 0 && markup`<ul class="cautions">${cautions.map((text) => markup`<li>${text}</li>`)}</ul>`}
${figures(summary)}
<div class="pair">${distribution(summary)}${missedRules(summary)}</div>
${movedSection(summary)}
${needsALook(summary)}
${gradebookSection(summary)}
${exampleFailures(summary)}
${heatMap(summary)}
${method(summary)}
</main>
${new Markup(script)}
</body>
</html>
`.text;
}

function figures({ rows }: ClassSummary): Markup {
  const scores = scoresOf(rows);
  const { median = '–', mean = '–' } = scores.length > 0 ? averagesOf(scores) : {};
  const looks = rows.filter((row) => reasonsToLook(row).length > 0);
  const all = [
    ['Scored', scores.length, 'students'],
    ['Median', median, 'distribution'],
    ['Mean', mean, 'distribution'],
    ['No score', rows.length - scores.length, 'look'],
    ['Need a look', looks.length, 'look'],
  ];
  return markup`<nav class="figures">${all.map(
    ([label, value, target]) => markup`<a href="#${target}"><b>${value}</b> ${label}</a>`,
  )}</nav>`;
}

function method({ settings, conditions, protection }: ClassSummary): Markup {
  const { stepWeights, style, extraCredit, adjustments } = settings;
  const { limits, specs, hiddenSpecs, tools } = conditions;
  const score = [
    Object.keys(stepWeights).length > 0
      ? 'The pass rate, with weighted steps'
      : 'The core pass rate',
    style.share > 0 && `${style.share}% for style (${style.checks.join(', ')})`,
    ...countedTracks(settings).map(
      (track) => `${shareOfTrack(settings, track)}% for the ${track} track`,
    ),
    extraCredit > 0 && `up to ${plural(extraCredit, 'point')} of extra credit`,
    adjustments.length > 0 && `${plural(adjustments.length, 'adjustment')} by hand (marked ✎)`,
  ];
  const versions = Object.entries({ ...specs, ...(hiddenSpecs && { hidden: hiddenSpecs }), tools });
  const facts = {
    Score: `${score.filter(Boolean).join('; ')}.`,
    Protection: protection.description,
    Limits: `${limits.timeoutMs / 1000} s a spec, ${limits.memoryMb} MB, ${limits.studentMinutes} minutes a student.`,
    Fingerprints: versions.map(([name, hash]) => `${name} ${hash.slice(0, 8)}`).join(', '),
  };
  return markup`<section id="method"><h2>How this was graded</h2><dl>${Object.entries(facts).map(
    ([name, text]) => markup`<dt>${name}</dt><dd>${text}</dd>`,
  )}</dl></section>`;
}
