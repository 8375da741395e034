import type { Relation } from "../../../shared/endings";
import { at, best } from "../../../shared/lists";
import type { Sentence } from "../reader";
import type { Context } from "./context";
import type { DiscourseParser } from "./discourse";
import { type PooledEnding, contentOf, overlap } from "./ranking";

/** Beside the parser's log probability, which mostly favours the sentence just before. */
const WORTH = { sharedWords: 5, steered: 2 };

/** The sentence that an ending depends on, and how. The writer's own choice stands, and so does a thread that it closes. */
export async function leaningOf(
  parser: DiscourseParser,
  { shown }: Context,
  { sentences, anchor, thread }: PooledEnding,
  chosen: Sentence | undefined,
): Promise<{ sentence: Sentence; relation: Relation }> {
  const passage = anchor && !shown.includes(anchor) ? [anchor, ...shown] : shown;
  const attachments = await parser.attachmentsOfLast([...passage, { ...at(sentences, 0), startsParagraph: true }]);
  const links = passage.map((sentence, index) => ({ sentence, ...at(attachments, index) }));
  const content = contentOf(sentences);
  return (
    links.find(({ sentence }) => sentence === (chosen ?? (thread && anchor))) ??
    best(
      links,
      ({ sentence, score }) =>
        score +
        WORTH.sharedWords * overlap(content, contentOf([sentence])) +
        WORTH.steered * Number(sentence === anchor),
    )!
  );
}
