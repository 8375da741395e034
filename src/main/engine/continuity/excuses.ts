/** Signs of what might excuse a change: a dream, a memory, a picture, a lesson. None hides anything. The verdict weighs them. */
import type { BookSentence } from "../book";
import { isOfKind, type Kind } from "../kinds";
import { tensesOf, type Word } from "../reader";
import { cuesOf } from "../time";
import type { Narrative } from "./narrative";
import type { Suspect } from "./suspect";

/** In days: long enough for hair to grow, or a skill to be learnt. */
const LONG_ENOUGH = 60;

export const speakOf = (lines: BookSentence[], kind: Kind) =>
  lines.some(({ sentence }) => sentence.words.some(({ lemma }) => isOfKind(lemma, kind)));

/** The narration from a little before a sentence's paragraph to the next sentence in it. Talk may be of anything. */
function setting(narrative: Narrative, line: BookSentence): BookSentence[] {
  const lead = narrative
    .around(line, 8, 0)
    .reverse()
    .findIndex(({ sentence }) => sentence.startsParagraph);
  const [, next] = narrative.around(line, 0, 1);
  return narrative
    .around(line, (lead < 0 ? 6 : lead) + 1, next?.sentence.startsParagraph ? 0 : 1)
    .filter(({ sentence }) => sentence.speeches.length === 0);
}

const isInAside = (word: Word | undefined): boolean =>
  !!word && (word.relation === "acl:relcl" || isInAside(word.head));

/** How far the story's clock moves in some sentences, in days, unless it is in passing: "whom he had met years before". */
const stepsIn = (lines: BookSentence[]) =>
  lines.flatMap(({ scene, sentence }) =>
    cuesOf(scene).cues.flatMap(({ sentence: index, step }) =>
      step && index === sentence.index && !isInAside(sentence.words[step.said.word]) ? step.gap.likely : [],
    ),
  );

/** Whether the sentences after this one wake someone who was not seen to go to sleep. */
function endsInWaking(narrative: Narrative, line: BookSentence): boolean {
  const after = narrative.around(line, 0, 5).slice(1);
  const turn = after.find((one) => speakOf([one], "sleeping") || speakOf([one], "waking") || stepsIn([one]).length > 0);
  return turn !== undefined && speakOf([turn], "waking");
}

/** Whether the later sentence leaves the story's past for the teller's own day. */
const comesToToday = (earlier: BookSentence, later: BookSentence) =>
  earlier.scene === later.scene &&
  tensesOf(earlier.sentence)[0] === "past" &&
  tensesOf(later.sentence)[0] === "present";

export const isDreamt = (narrative: Narrative, line: BookSentence) => speakOf(setting(narrative, line), "unreal");

export function excusesFor(narrative: Narrative, { earlier, later, kind }: Suspect) {
  const around = setting(narrative, later);
  const since = narrative.isNear(earlier, later) ? [...narrative.within(earlier, later), later] : around;
  return {
    dreamt: isDreamt(narrative, later),
    woken: endsInWaking(narrative, later),
    pictured: speakOf(around, "recorded"),
    remembered: speakOf(around, "bygone") || stepsIn(around).some((days) => days < -LONG_ENOUGH),
    disguised: speakOf(since, "disguise") || speakOf(since, "disowning"),
    changed: speakOf(since, "changing"),
    elapsed: kind !== "death" && stepsIn(since).some((days) => days > LONG_ENOUGH),
    today: comesToToday(earlier, later),
  };
}
