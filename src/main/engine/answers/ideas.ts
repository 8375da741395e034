/** "What could happen next?": goals that commonsense draws from the end of a story. */
import type { StoryInput } from "../../../shared/calls/story";
import { distinct } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { Idea } from "../../../shared/story";
import { type Comet, headOf, type Lexicon, type Mirror } from "../commonsense";
import { conjugated, follow, readGoal, thingsIn, unstarted } from "../goals";
import type { Parts } from "../parts";
import { type Entity, type Event, gistOf, inSlot, isParticular, type Sentence } from "../reader";
import { readBook } from "./book";

const MOST = { ideas: 5, sentences: 6, events: 4, things: 4 };

const isSomeone = (entity?: Entity): entity is Entity => entity?.kind === "character" && isParticular(entity);
const called = ({ name, named }: Entity) => (named || name === "I" ? name : `the ${name}`);
const doerOf = (event: Event) =>
  inSlot(event, "subject")
    .map(({ entity }) => entity)
    .find(isSomeone);

/** The model's answer with the story's own people in it, or nothing if it needs someone who is not there. */
function goalFrom(doer: Entity, tail: string, other?: Entity): string[] {
  if (/\bTom\b/.test(tail) && !other) return [];
  const own = doer.name === "I" ? "my" : { he: "his", she: "her", they: "their" }[doer.gender ?? "they"];
  const deed = tail.replace(/\b(John's|his|her|their)\b/g, own).replace(/\bTom\b/g, () => called(other!));
  const [verb = "", ...rest] = deed.split(" ");
  const sentence = [called(doer), conjugated(doer.name, verb), ...rest].join(" ");
  return /\b(John|him|them|he|they)\b/.test(deed) ? [] : [`${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`];
}

async function fromDeeds(comet: Comet, events: Event[]): Promise<Idea[][]> {
  const ideas: Idea[][] = [];
  for (const event of events) {
    const other = inSlot(event, "recipient", "object", "oblique")
      .map(({ entity }) => entity)
      .find(isSomeone);
    const [wants = [], sequels = []] = await comet.infer(headOf(event), ["want", "after"]);
    const along = (relation: string) => (concept: string) =>
      goalFrom(doerOf(event)!, concept, other).map((text) => {
        const steps = [{ relation, concept: text.slice(called(doerOf(event)!).length + 1, -1) }];
        return { text, path: { from: gistOf(event).join(" "), steps } };
      });
    ideas.push([...wants.flatMap(along("makes one want")), ...sequels.flatMap(along("is followed by"))]);
  }
  return ideas;
}

async function fromThings(
  mirror: Mirror,
  comet: Comet | undefined,
  lexicon: Lexicon,
  sentences: Sentence[],
  doer: Entity,
) {
  const ideas: Idea[][] = [];
  const things = thingsIn(sentences).filter((thing) => lexicon.isIn(thing, "n", ["artifact"]));
  for (const thing of things.reverse().slice(0, MOST.things)) {
    const known = (await mirror.neighbours(thing)).filter(
      ({ relation, isForward }) => relation === "UsedFor" && isForward,
    );
    const uses =
      known.length > 0 ? known.map(({ concept }) => concept) : ((await comet?.infer(thing, ["use"]))?.[0] ?? []);
    const isDeed = (use: string) => /^\S+(?<!ing) \S/.test(use) && lexicon.senses(use.split(" ")[0]!, "v").length > 0;
    ideas.push(
      uses.filter(isDeed).flatMap((concept) =>
        goalFrom(doer, `use the ${thing} to ${concept}`).map((text) => ({
          text,
          path: { from: thing, steps: [{ relation: "is used for", concept }] },
        })),
      ),
    );
  }
  return ideas;
}

export async function ideas(parts: Parts, input: StoryInput, { signal }: Job): Promise<Idea[]> {
  const scene = (await readBook(parts, input, { signal })).scenes.findLast(({ world }) => world.length > 0);
  const sentences = scene?.world.sentences(MOST.sentences) ?? [];
  const isDeed = (event: Event) => event.status === "true" && !event.claimedBy && event.verb !== "say" && doerOf(event);
  const events = sentences
    .flatMap((sentence) => sentence.events.filter(isDeed))
    .reverse()
    .slice(0, MOST.events);
  if (!scene || !events[0]) return [];

  const [comet, judge, reader] = [await parts.comet(), await parts.judge(), await parts.reader()];
  const rows = [
    ...(comet ? await fromDeeds(comet, events) : []),
    ...(await fromThings(judge.mirror, comet, await parts.lexicon(), sentences, doerOf(events[0])!)),
  ];
  // Each deed and thing has its first idea before any has its second.
  const inTurn = rows.flatMap((row) => row.map((idea, turn) => ({ idea, turn }))).sort((a, b) => a.turn - b.turn);
  const offered: (Idea & { verb: string })[] = [];
  for (const { idea } of distinct(inTurn, ({ idea }) => idea.text)) {
    if (offered.length === MOST.ideas) break;
    const goal = await readGoal(reader, "idea", idea.text);
    const verb = goal.events[0]?.verb;
    const isNew = !offered.some((one) => one.verb === verb) && !input.goals.some(({ text }) => text === idea.text);
    if (verb && isNew && !(await follow(judge, unstarted(goal), scene.world, signal)).metBy)
      offered.push({ ...idea, verb });
  }
  return offered.map(({ text, path }) => ({ text, path }));
}
