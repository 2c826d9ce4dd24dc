// Brings together all that is known of one student: the score, and the reasons to look.
import { katasWithOtherSpecs, type SpecHashes, specHashesOf } from '../assignment/edition-id';
import { hashOf } from '../assignment/hash';
import { latenessOf } from '../assignment/late';
import { type Marks, scoreOf } from '../assignment/scoring';
import type { Settings } from '../assignment/settings';
import { readSources } from '../assignment/style/sources';
import type { Kata } from '../course';
import type { Submission } from '../intake';
import { editionConcerns, resultConcerns, sourceConcerns } from './concerns';
import type { Copying } from './copying';
import type { MarkSheet } from './marking';
import { idsOf, type Row } from './row';
import type { Measurer } from './running/measure';
import type { Sightings } from './sightings';
import { remarksOn } from './tracks';

const IDLE_DEDUCTION =
  'An adjustment takes off points that were over 100 anyway. For lateness, use the late policy.';
const STALE_SCORE =
  'The work has changed since an adjustment set this score. Remove that, or change its comment to keep it.';
const STALE_TIME =
  'The work has changed since late.handedIn gave its time. Correct that entry, or change its comment to keep it.';

interface Evidence {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly measurer: Measurer;
  readonly copying: Copying;
  readonly markSheet: MarkSheet;
  readonly sightings: Sightings;
}

type Finding = Pick<Row, 'outcome' | 'notes' | 'concerns'> & { readonly marks?: Marks };
export type Judgement = Finding & Pick<Row, 'score' | 'lateness' | 'marking' | 'settled'>;

export class Judge {
  private readonly todaysSpecs: SpecHashes;

  constructor(private readonly evidence: Evidence) {
    this.todaysSpecs = specHashesOf(evidence.katas);
  }

  judge(submission: Submission): Judgement {
    const { settings, markSheet, sightings } = this.evidence;
    const { outcome, marks, notes, concerns } = this.findingFor(submission);
    const ids = idsOf(submission);
    const lateness =
      outcome === 'missing' ? undefined : latenessOf(submission.timing, ids, settings.late);
    const marking = markSheet.markingOf(submission);
    const score = scoreOf(marks, settings, { ids, lateness, marking });

    const work =
      submission.outcome === 'ready' ? hashOf([submission.hashes, submission.tests.hash]) : '';
    const statedTime = settings.late?.handedIn.filter(({ student }) => ids.includes(student)) ?? [];
    const adjusted = sightings.when(submission.id, 'adjustments', score.adjustments, work);
    const timed = sightings.when(submission.id, 'handedIn', statedTime, work);
    sightings.show(submission.id, { work, concerns });

    const isFinal = score.adjustments.some((adjustment) => adjustment.score !== undefined);
    const hasLooked = score.adjustments.length > 0 && adjusted.work === work;
    const settled = concerns.filter((concern) =>
      marks ? hasLooked && adjusted.concerns.includes(concern) : isFinal,
    );
    const isTimeStale = statedTime.length > 0 && timed.work !== work;
    const open = [
      isFinal && !hasLooked && STALE_SCORE,
      ...concerns.filter((concern) => !settled.includes(concern)),
      ...(isFinal ? [] : [lateness?.concern, isTimeStale && STALE_TIME, marking?.concern]),
      score.idleDeduction && IDLE_DEDUCTION,
    ].filter((concern) => typeof concern === 'string');
    const judged = { outcome, marks, notes, concerns: open, score, lateness, marking };
    return settled.length > 0 ? { ...judged, settled } : judged;
  }

  private findingFor(submission: Submission): Finding {
    if (submission.outcome !== 'ready') return submission;
    const { katas, settings, measurer, copying } = this.evidence;
    const { notes, concerns } = remarksOn(submission, settings);
    const copied = copying.concerns.get(submission.id) ?? [];
    const result = measurer.resultOf(submission);
    if (result.outcome !== 'graded') {
      const { outcome, cause } = result;
      return { outcome, notes: [...notes, cause], concerns: [...concerns, ...copied] };
    }
    const found = [
      ...resultConcerns(result.marks.katas, settings),
      ...sourceConcerns(readSources(submission.dir, katas)),
      ...editionConcerns(
        result.marks.katas,
        katasWithOtherSpecs(submission.editionSpecs, this.todaysSpecs),
      ),
    ];
    return { ...result, notes, concerns: [...concerns, ...found, ...copied] };
  }
}
