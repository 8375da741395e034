/** Passages from public stories: the reader finds the fact that each sentence is to be written from. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { goalFrom } from "../../../src/main/engine/goals";
import { type Event, gistOf, inSlot, type Reader, type Sentence, World } from "../../../src/main/engine/reader";
import { LENGTHS, type Steer } from "../../../src/main/engine/writer/steer";
import { at } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";
import { mannerOf, type Passage, pick, random } from "./passage";
import { toPresent } from "./present-tense";
import { trainingStories } from "./rocstories";

const LITBANK_DEV = ["11", "1342", "158", "1260", "120", "36", "74", "345", "541", "805"];
const SHARE = { novels: 0.12, present: 0.2, soon: 0.1, free: 0.05, whole: 0.5 };

function everydayStories(file: string): string[][] {
  const isTidy = (sentence: string) => /^[A-Z][\w ,']+\.$/.test(sentence) && countWords(sentence) > 5;
  return trainingStories(file).filter((story) => story.every(isTidy));
}

function novelPassages(folder: string): string[][] {
  const untokenised = (line: string) =>
    line
      .replace(/ (?=[,.;:!?”)]|n[’']t|[’'](?:s|d|ll|m|re|ve)\b)/g, "")
      .replace(/([“(]) /g, "$1")
      .replace(/ ?(--|—) ?/g, "—");
  const isTidy = (sentence: string) =>
    /^“?[A-Z][^"_*[‘]+[.?!]”?$/.test(sentence) &&
    sentence.includes("“") === sentence.includes("”") &&
    countWords(sentence) <= 28;
  const texts = path.join(folder, "coref", "tsv");
  const files = readdirSync(texts).filter(
    (name) => name.endsWith(".txt") && !LITBANK_DEV.includes(at(name.split("_"), 0)),
  );
  return files.flatMap((name) => {
    const lines = readFileSync(path.join(texts, name), "utf8").split("\n").map(untokenised);
    return lines
      .map((_, start) => lines.slice(start, start + 4))
      .filter((run, start) => start % 2 === 0 && run.length === 4 && run.every(isTidy));
  });
}

/** A deed of the kind that a goal names, with some of its circumstances left for the model to supply. */
function factIn(sentence: Sentence): string | undefined {
  const isKnown = (event: Event) =>
    event.participants.every(({ name }) => !/^(he|she|it|they|you|that|this)$/i.test(name));
  const deeds = sentence.events.filter(
    (event) =>
      event.status === "true" &&
      !event.claimedBy &&
      isKnown(event) &&
      inSlot(event, "subject").length > 0 &&
      ["root", "conj", "xcomp"].includes(event.clause.relation) &&
      (event.verb !== "be" || random() < 0.3) &&
      event.verb !== "say",
  );
  if (deeds.length === 0) return undefined;
  const deed = random() < 0.6 ? at(deeds, -1) : pick(deeds);
  const keep = inSlot(deed, "object").length > 0 ? 0.35 : 0.75;
  const participants = deed.participants.filter(({ slot }) => slot !== "oblique" || random() < keep);
  const fact = gistOf({ ...deed, participants }).join(" ");
  return countWords(fact) <= Math.min(8, countWords(sentence.text) - 3) ? fact : undefined;
}

function steerFor(sentence: Sentence, fact: string | undefined, nextFact: string | undefined): Steer {
  const graph = goalFrom("", sentence).events.map((event) => gistOf(event).join(" "));
  if (graph.length > 0 && random() < SHARE.whole) {
    const isPlain = countWords(sentence.text) < LENGTHS.long;
    return { kind: "now", fact: graph.join(" and "), manner: isPlain ? "plainly" : "long" };
  }
  const manner = mannerOf(sentence.text);
  if (nextFact && (!fact || random() < SHARE.soon)) {
    const things = sentence.mentions.filter(({ word }) => word.class === "NOUN" && !nextFact.includes(word.lemma));
    return {
      kind: "soon",
      fact: nextFact,
      manner,
      concept: things.length > 0 && random() < 0.6 ? pick(things).word.lemma : undefined,
    };
  }
  return fact && random() > SHARE.free ? { kind: "now", fact, manner } : { kind: "free", manner };
}

async function passageFrom(reader: Reader, texts: string[], leastFacts: number): Promise<Passage | undefined> {
  let world = World.empty;
  for (const text of texts) world = await reader.readOn(world, text, true);
  const sentences = world.sentences();
  const facts = sentences.map(factIn);
  if (facts.slice(1).filter(Boolean).length < leastFacts) return undefined;
  const [inPresent, fromNothing] = [random() < SHARE.present, random() < 0.1];
  return sentences.map((sentence, index) => {
    const gap = index === 0 ? "" : sentence.text.startsWith("“") || at(texts, index - 1).endsWith("”") ? "\n" : " ";
    const steer = index > 0 || fromNothing ? steerFor(sentence, facts[index], facts[index + 1]) : null;
    return { text: gap + (inPresent ? toPresent(sentence) : sentence.text), steer };
  });
}

export async function foundPassages(reader: Reader, rocstories: string, litbank: string, count: number) {
  const [stories, novels] = [everydayStories(rocstories), novelPassages(litbank)];
  const passages: Passage[] = [];
  while (passages.length < count) {
    const source = random() < SHARE.novels && novels.length > 0 ? novels : stories;
    const texts = at(source.splice(Math.floor(random() * source.length), 1), 0);
    const passage = await passageFrom(reader, texts, source === novels ? 1 : 3);
    if (passage) passages.push(passage);
  }
  return passages;
}
