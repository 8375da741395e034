/**
 * Makes the adapter's training passages: the reader finds a fact in each sentence, and the model will learn to
 * write that sentence from the story before it and the fact.
 *
 *   tsx models/writer/recipe/passages.ts ROCSTORIES.jsonl.gz LITBANK_FOLDER COUNT > passages.jsonl
 */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { type Event, gistOf, inSlot, Reader, type Sentence, World } from "../../../src/main/engine/reader";
import { seeded } from "../../../src/main/engine/runtime";
import { type Steer, wordsOf } from "../../../src/main/engine/writer/steer";
import { at } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";
import { toPresent } from "./present-tense";
import { trainingStories } from "./rocstories";

const LITBANK_DEV = ["11", "1342", "158", "1260", "120", "36", "74", "345", "541", "805"];
const SHARE = { novels: 0.25, present: 0.25, soon: 0.2, free: 0.08 };

const random = seeded(1);
const pick = <Item>(items: Item[]) => at(items, Math.floor(random() * items.length));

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
  if (nextFact && (!fact || random() < SHARE.soon)) {
    const things = sentence.mentions.filter(({ word }) => word.class === "NOUN" && !nextFact.includes(word.lemma));
    return {
      kind: "soon",
      fact: nextFact,
      concept: things.length > 0 && random() < 0.6 ? pick(things).word.lemma : undefined,
    };
  }
  return fact && random() > SHARE.free ? { kind: "now", fact } : { kind: "free" };
}

async function passageFrom(reader: Reader, texts: string[], leastFacts: number) {
  let world = World.empty;
  for (const text of texts) world = await reader.readOn(world, text, true);
  const sentences = world.sentences();
  const facts = sentences.map(factIn);
  if (facts.slice(1).filter(Boolean).length < leastFacts) return undefined;
  const [inPresent, fromNothing] = [random() < SHARE.present, random() < 0.1];
  return sentences.map((sentence, index) => {
    const gap = index === 0 ? "" : sentence.text.startsWith("“") || at(texts, index - 1).endsWith("”") ? "\n" : " ";
    const steer = index > 0 || fromNothing ? wordsOf(steerFor(sentence, facts[index], facts[index + 1])) : null;
    return { text: gap + (inPresent ? toPresent(sentence) : sentence.text), steer };
  });
}

async function main([rocstories = "", litbank = "", count = "520"]: string[]): Promise<void> {
  const reader = await Reader.load(path.join(__dirname, "../../reader"));
  const [stories, novels] = [everydayStories(rocstories), novelPassages(litbank)];
  for (let made = 0; made < Number(count); made++) {
    const isNovel = random() < SHARE.novels;
    let passage;
    while (!passage) {
      const source = isNovel && novels.length > 0 ? novels : stories;
      const texts = at(source.splice(Math.floor(random() * source.length), 1), 0);
      passage = await passageFrom(reader, texts, source === novels ? 1 : 4);
    }
    console.log(JSON.stringify(passage));
  }
}

void main(process.argv.slice(2));
