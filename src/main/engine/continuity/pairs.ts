/** Files what a book says of each member, and finds for each sentence the earlier ones that it could conflict with. */
import { distinct, groupBy } from "../../../shared/lists";
import { type LastingStatement, type SheetModels, statementsAbout } from "../bible";
import { type BookSentence, type Member, numberOf, remembered, type Scene } from "../book";
import { NARRATOR, type Sentence, type Word } from "../reader";
import { Dossier, type Embedded, Fields, type Profiled, type Stated } from "./dossier";
import { introductionsOf } from "./introductions";
import { CLOSE, type Files, LEAST_LASTING, type Pair, pairsEndingAt } from "./matching";
import type { Narrative } from "./narrative";
import { gistOf, Portrait } from "./portrait";
import type { Topics } from "./topics";

/** A portrait has a member's introductions, so many of the first sentences about them, and so many that state something. */
const PORTRAYED = 50;

/** A character's name is no word: Mr. Brown has no colour. */
function withoutNames(words: Word[], { mentions }: Sentence): Word[] {
  const names = mentions.filter(({ form, entity }) => form === "name" && entity.kind === "character");
  return words.filter(
    ({ start, end, tag }) => !tag.startsWith("NNP") || !names.some((one) => one.start <= start && end <= one.end),
  );
}

const profileOf = remembered((sentence: Sentence, topics: Topics) =>
  topics.profileOf(withoutNames(sentence.words, sentence)),
);

/** Those who are the same all through a book. One scene's "the door" is not the next one's. */
export const isWatched = ({ isNamed, entry, id }: Member) => isNamed || entry !== undefined || id === NARRATOR.key;

/** What the whole book says of one member. */
interface Watched {
  /** By the number of their sentence. */
  statements: Map<number, Embedded[]>;
  introductions: Profiled[];
  portrait: Portrait;
}

export class Pairing {
  private readonly watched = new Map<Member, Watched>();
  private readonly filedWhole = remembered((member: Member) => {
    const files = this.ownFiles(member);
    for (const line of this.narrative.sentencesWith(member))
      if (this.counts(line)) this.file(this.profiled(line), member, files);
    return files;
  });

  constructor(
    readonly narrative: Narrative,
    readonly topics: Topics,
  ) {}

  /** Takes in what stands on these members' sheets, or could. */
  async watch(members: Member[], models: SheetModels): Promise<void> {
    const { narrative } = this;
    for (const member of members.filter((one) => !this.watched.has(one))) {
      const all = (await statementsAbout(models, narrative.book, member)).filter(({ isStruck }) => !isStruck);
      const embedded: Embedded[] = [];
      for (const one of distinct(all, ({ text }) => text)) {
        const vector = (await models.embed?.(gistOf(one.words) || one.text)) ?? [];
        embedded.push({ line: this.stated(one), field: one.field, vector });
      }
      const introductions = introductionsOf(narrative, member)
        .filter((line) => this.counts(line))
        .map((line) => ({ ...this.profiled(line), stranger: line.stranger }));
      const described = [narrative.sentencesWith(member), all].flatMap((lines) => lines.slice(0, PORTRAYED));
      const own = distinct(described, numberOf).flatMap((line) => (this.counts(line) ? this.profiled(line) : []));
      const isLookedUp = all.some(({ lasting, claimedBy }) => lasting >= LEAST_LASTING && claimedBy === null);
      this.watched.set(member, {
        statements: groupBy(embedded, ({ line }) => numberOf(line)),
        introductions,
        portrait: await Portrait.of(isLookedUp ? [...introductions, ...own] : [], models.embed),
      });
    }
  }

  profiled({ scene, sentence }: BookSentence): Profiled {
    return { scene, sentence, profile: profileOf(sentence, this.topics) };
  }

  stated(statement: LastingStatement): Stated {
    const { scene, sentence, word, words } = statement;
    return { scene, sentence, statement, profile: this.topics.profileOf(withoutNames([word, ...words], sentence)) };
  }

  /** The pairs of some scenes, which are in reading order, from the later sentence of a number on. */
  *in(scenes: Scene[], from: number): Generator<{ scene: Scene; pairs: Pair[] }> {
    const wanted = new Set(scenes);
    const filesOf = remembered((member: Member) => this.ownFiles(member));
    let close: Profiled[] = [];
    for (const scene of this.narrative.book.scenes.slice(0, (scenes.at(-1)?.place ?? -1) + 1)) {
      const pairs: Pair[] = [];
      for (const sentence of scene.sentences) {
        const line = this.profiled({ scene, sentence });
        if (!this.counts(line)) continue;
        if (wanted.has(scene) && numberOf(line) >= from) pairs.push(...this.endingAt(line, filesOf, close));
        for (const member of this.narrative.membersIn(line).filter(isWatched)) this.file(line, member, filesOf(member));
        close = [...close.slice(1 - CLOSE), line];
      }
      if (wanted.has(scene)) yield { scene, pairs };
    }
  }

  /** The pairs that a sentence would make, if it came after the whole book. */
  after(line: BookSentence): Pair[] {
    return this.endingAt(this.profiled(line), this.filedWhole, []);
  }

  private statementsIn(line: BookSentence, member: Member): Embedded[] {
    return this.watched.get(member)?.statements.get(numberOf(line)) ?? [];
  }

  private file(line: Profiled, member: Member, { sheet, fields, said }: Files): void {
    for (const statement of this.statementsIn(line, member)) {
      sheet.add(statement.line);
      fields.add(statement);
    }
    said.add(line);
  }

  private ownFiles({ entry }: Member): Files {
    const sheet = new Dossier();
    for (const own of entry ? this.narrative.own : [])
      if (own.entry.id === entry?.id) sheet.add({ ...this.profiled(this.narrative.before(own.sentence)), own });
    return { sheet, fields: new Fields(), said: new Dossier() };
  }

  private counts(line: BookSentence): boolean {
    return line.scene.mode !== "dream" && !this.narrative.isStruck(line);
  }

  private endingAt(later: Profiled, filesOf: (member: Member) => Files, close: Profiled[]): Pair[] {
    const subjects = this.narrative.knownIn(later).map((member) => {
      const { introductions = [], portrait } = this.watched.get(member) ?? {};
      const stated = this.statementsIn(later, member).filter(({ line }) => line.statement.claimedBy === null);
      return { ...filesOf(member), member, stated, introductions, portrait };
    });
    return pairsEndingAt(later, subjects, close, this.narrative, this.topics);
  }
}
