import type { StoryInput } from "../../../shared/calls/story";
import { at, sum } from "../../../shared/lists";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Job } from "../../../shared/rpc";
import type { Reading, StatedFact } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { readingOf } from "../goals";
import type { Parts } from "../parts";
import { castOf, type Entity, factsOf, isListed, type Sentence } from "../reader";
import { placesIn, readScenes, type Scene, trackGoals } from "./story";

/** Every sentence, with its start in the scenes joined as one text. */
function joined(scenes: Scene[]): Sentence[] {
  let offset = 0;
  return scenes.flatMap(({ text, world }) => {
    const shift = offset;
    offset += text.length + BLOCK_GAP.length;
    return world
      .sentences()
      .map((sentence) => ({ ...sentence, start: sentence.start + shift, end: sentence.end + shift }));
  });
}

function entitiesIn(sentences: Sentence[], cast: Map<string, Entity>): Reading["entities"] {
  const listed = new Map<string, Reading["entities"][number]>();
  for (const { start: offset, mentions } of sentences) {
    for (const { entity: mentioned, word, text, start, end } of mentions) {
      const entity = cast.get(mentioned.id);
      if (!entity || !isListed(entity)) continue;
      const entry = listed.get(entity.id) ?? { name: entity.name, kind: entity.kind, aliases: [], mentions: [] };
      listed.set(entity.id, entry);
      entry.mentions.push({ start: offset + start, end: offset + end });
      if (word.class !== "PRON" && text !== entry.name && !entry.aliases.includes(text)) entry.aliases.push(text);
    }
  }
  return [...listed.values()];
}

function factsIn({ events }: Sentence, sentence: number): StatedFact[] {
  return events.flatMap(factsOf).map(({ subject, relation, object, status, event: { frame, claimedBy } }) => ({
    subject: subject?.name ?? null,
    relation,
    object: object?.name ?? null,
    role: object?.role ?? null,
    frame,
    status,
    claimedBy,
    sentence,
  }));
}

export async function reading(
  parts: Parts,
  input: StoryInput,
  job: Job<{ done: number; total: number }>,
): Promise<Reading> {
  const scenes = await readScenes(parts, input, job, (done) => job.report({ done, total: input.scenes.length }));
  const [sentences, placeOf] = [joined(scenes), placesIn(scenes)];
  const progress = await trackGoals(parts, scenes, input, job.signal);
  return {
    words: sum(scenes.map(({ text }) => countWords(text))),
    sentences: sentences.map(({ start, end }) => ({ start, end })),
    entities: entitiesIn(sentences, castOf(scenes.map(({ world }) => world))),
    facts: sentences.flatMap(factsIn),
    goal: progress.map(({ goal, metBy }, index) => ({
      text: at(input.goals, index).text,
      met: metBy !== undefined,
      sentence: metBy ? placeOf(metBy).number : null,
      readAs: readingOf(goal),
    })),
  };
}
