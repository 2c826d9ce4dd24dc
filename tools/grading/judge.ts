// Brings together all that is known of one student: the score, and the reasons to look.
import { katasWithOtherSpecs, type SpecHashes, specHashesOf } from '../assignment/edition-id';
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
import { remarksOn } from './tracks';

const IDLE_DEDUCTION =
  'An adjustment takes off points that were over 100 anyway. For lateness, use the late policy.';

interface Evidence {
  readonly katas: readonly Kata[];
  readonly settings: Settings;
  readonly measurer: Measurer;
  readonly copying: Copying;
  readonly markSheet: MarkSheet;
}

type Finding = Pick<Row, 'outcome' | 'notes' | 'concerns'> & { readonly marks?: Marks };
export type Judgement = Finding & Pick<Row, 'score' | 'lateness' | 'marking' | 'settled'>;

export class Judge {
  private readonly todaysSpecs: SpecHashes;

  constructor(private readonly evidence: Evidence) {
    this.todaysSpecs = specHashesOf(evidence.katas);
  }

  judge(submission: Submission): Judgement {
    const { settings, markSheet } = this.evidence;
    const { outcome, marks, notes, concerns } = this.findingFor(submission);
    const ids = idsOf(submission);
    const lateness =
      outcome === 'missing' ? undefined : latenessOf(submission.timing, ids, settings.late);
    const marking = markSheet.markingOf(submission);
    const score = scoreOf(marks, settings, { ids, lateness, marking });

    // An adjustment shows that someone has looked at the work. It answers none of the rest.
    const isSettled = score.adjustments.length > 0 && (marks !== undefined || score.total !== null);
    const isFinal = score.adjustments.some((adjustment) => adjustment.score !== undefined);
    const open = [
      ...(isSettled ? [] : concerns),
      ...(isFinal ? [] : [lateness?.concern, marking?.concern]),
      score.idleDeduction && IDLE_DEDUCTION,
    ].filter((concern) => typeof concern === 'string');
    const settled = isSettled && concerns.length > 0 ? concerns : undefined;
    return { outcome, marks, notes, concerns: open, settled, score, lateness, marking };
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
