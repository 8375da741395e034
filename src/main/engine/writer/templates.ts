/** StoRM's own proposer (section 3.3, appendix A.2): RoBERTa fills templates around an entity, and GPT-2 keeps the best. */
import { at, best, distinct } from "../../../shared/lists";
import { thingsIn, thingsOf } from "../goals";
import { inSlot, isParticular } from "../reader";
import {
  LanguageModel,
  loadVocabulary,
  MaskedModel,
  normaliser,
  type Random,
  readGpt2Config,
  sample,
  shuffled,
  type Vocabulary,
} from "../runtime";
import { unmetIn } from "./storyline";
import { likelihoodsBy, type Proposer, type Request, type Sequel, type Story, type Template } from "./proposer";
import { visible } from "./page";
import type { Plan } from "./search";

export const SAMPLED = { entities: 6, templates: 12 };
const BLANKS = { before: 5, after: 10 };
/** Blanks that are filled together know nothing of each other, so the surest go first, in this many passes. */
const PASSES = 3;
const SAMPLING = { temperature: 0.7, floor: 0.2 };
const RECENT_SENTENCES = 10;

/** 5 × 10 × (c + 1) of them, for c subjects. */
export const templatesFor = (entity: string, subjects: string[]): Template[] =>
  [...subjects, null].flatMap((subject) =>
    Array.from({ length: BLANKS.before * BLANKS.after }, (_, cell) => ({
      subject,
      before: cell % BLANKS.before,
      entity,
      after: Math.floor(cell / BLANKS.before),
    })),
  );

/** A sample leans to the next goal's things, and then to what the World and the goals both bring to mind. */
export function aroundEntities(all: boolean): Plan {
  return ({ wanted, random }, line, count) => {
    const [goal] = unmetIn(line);
    if (!goal && line.progress.length > 0) return Promise.resolve([]);
    const sentences = [...line.world.sentences(RECENT_SENTENCES), ...(goal ? [goal.sentence] : [])];
    const doers = sentences.flatMap(({ events }) => events.flatMap((event) => inSlot(event, "subject")));
    const people = doers.flatMap(({ entity }) =>
      entity?.kind === "character" && isParticular(entity) ? [entity] : [],
    );
    const subjects = [...new Set(people.map(({ name, named }) => (named || name === "I" ? name : `The ${name}`)))];
    const known = shuffled([...line.inferred, ...thingsIn(sentences)], random);
    const entities = [...(goal ? thingsOf(goal) : []), ...known.filter((one) => wanted.has(one)), ...known];
    return Promise.resolve(
      distinct(entities, (entity) => entity)
        .slice(0, all ? Infinity : count)
        .map((entity) => {
          const templates = shuffled(templatesFor(entity, subjects), random).slice(
            0,
            all ? Infinity : SAMPLED.templates,
          );
          return { steer: { kind: "free" }, around: templates };
        }),
    );
  };
}

export class TemplateProposer implements Proposer {
  private constructor(
    private readonly vocabulary: Vocabulary,
    private readonly infiller: MaskedModel,
    private readonly filter: LanguageModel,
    private readonly report?: (done: number, total: number) => void,
  ) {}

  static async load(infiller: string, filter: string): Promise<TemplateProposer> {
    const [vocabulary, masked] = [await loadVocabulary(infiller), await MaskedModel.load(infiller)];
    return new TemplateProposer(vocabulary, masked, await LanguageModel.load(filter, readGpt2Config));
  }

  /** The same, telling how many of a step's entities are done. */
  reporting(report: (done: number, total: number) => void): TemplateProposer {
    return new TemplateProposer(this.vocabulary, this.infiller, this.filter, report);
  }

  async propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]> {
    const kept: string[] = [];
    for (const { story, around = [] } of requests) {
      const filled = await this.fill(story, around, random, signal);
      const pairs = filled.map((text) => ({ story, next: [{ text, startsParagraph: false }] }));
      const chances = (await this.likelihood(pairs, signal)).map(({ total, tokens }) => total / tokens);
      kept.push(filled[best(chances.keys(), (index) => at(chances, index)) ?? 0] ?? "");
      this.report?.(kept.length, requests.length);
    }
    return kept;
  }

  likelihood(pairs: Sequel[], signal: AbortSignal) {
    const { encode, control } = this.filter.vocabulary;
    const promptOf = ({ story }: Sequel) => [
      control("<|endoftext|>"),
      ...encode(
        visible(story)
          .map(({ text }) => text)
          .join(" "),
      ),
    ];
    return likelihoodsBy(this.filter, promptOf, pairs, signal);
  }

  /** The infiller sees the sentence before. */
  private async fill(story: Story, templates: Template[], random: Random, signal: AbortSignal): Promise<string[]> {
    const { encode, decode, control, controls } = this.vocabulary;
    const blank = control("<mask>");
    const blanks = (count: number) => new Array<number>(count).fill(blank);
    const lead = [control("<s>"), ...encode(story.at(-1)?.text ?? "").slice(-40)];
    const sequences = templates.map(({ subject, before, entity, after }) => [
      ...lead,
      ...(subject ? encode(` ${subject}`) : blanks(1)),
      ...blanks(before),
      ...encode(` ${entity}`),
      ...blanks(after),
      ...encode("."),
      control("</s>"),
    ]);
    const barred = [...controls, ...[".", "!", "?", '"', "\n"].flatMap((mark) => encode(mark))];

    for (let passesLeft = PASSES; passesLeft > 0; passesLeft--) {
      const open = sequences.filter((tokens) => tokens.includes(blank));
      const guesses = open.map(() => [] as { place: number; token: number; sureness: number }[]);
      for await (const { sequence, place, logits } of this.infiller.guesses(open, blank, signal)) {
        const tokens = at(open, sequence);
        for (const token of [...barred, at(tokens, place - 1), at(tokens, place + 1)]) logits[token] = -Infinity;
        const token = sample(logits, SAMPLING, random);
        at(guesses, sequence).push({ place, token, sureness: at(logits, token) - normaliser(logits) });
      }
      guesses.forEach((own, sequence) => {
        const surest = own.sort((a, b) => b.sureness - a.sureness).slice(0, Math.ceil(own.length / passesLeft));
        for (const { place, token } of surest) at(open, sequence)[place] = token;
      });
    }
    return sequences.map((tokens) => decode(tokens.slice(lead.length, -1)).trim());
  }
}
