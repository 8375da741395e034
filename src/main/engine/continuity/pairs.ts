/** For each sentence, the earlier ones that it could conflict with, however far back. It is generous: the judge decides. */
import { distinct, groupBy } from "../../../shared/lists";
import { type LastingStatement, type SheetModels, statementsAbout } from "../bible";
import { type BookSentence, type Member, numberOf, remembered } from "../book";
import { isNarrated, NARRATOR, type Sentence, type Word } from "../reader";
import { Dossier, type Embedded, Fields, type Profiled } from "./dossier";
import type { Narrative } from "./narrative";
import type { Topics } from "./topics";

export interface Pair {
  earlier: Profiled;
  later: Profiled;
  /** Whom both are about. Close together, they may share only a matter. */
  about: Member | undefined;
  /** Where both state something in one field of a sheet: the word that tells the later. */
  word?: Word;
  /** By how much its odds pass those that it needs. */
  margin: number;
}

/** The log odds that a pair needs. There are far more distant pairs than close ones, and more idle talk than narration. */
const LEAST_ODDS = {
  close: -1.5,
  closeAboutOne: -2.5,
  far: -0.75,
  onSheet: -1.75,
  moreInSpeech: 2,
};
/** In sentences. */
const CLOSE = 14;
const MOST_PAIRS_A_SENTENCE = 2;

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

/** What is known of one member: the lines for its sheet and the writer's own, and whatever else was said of it. */
interface Files {
  sheet: Dossier;
  fields: Fields;
  said: Dossier;
}

export class Pairing {
  private readonly struck: Set<number>;
  /** By the number of their sentence. */
  private readonly statements = new Map<Member, Map<number, Embedded[]>>();
  private readonly filedWhole = remembered((member: Member) => {
    const files = this.ownFiles(member);
    for (const line of this.narrative.sentencesWith(member))
      if (this.counts(line)) this.file(this.profiled(line), member, files);
    return files;
  });

  constructor(
    readonly narrative: Narrative,
    readonly topics: Topics,
  ) {
    const { cast, strikes } = narrative.book;
    const places = cast.members.flatMap((member) => strikes.of(member));
    this.struck = new Set(places.map(({ scene, sentence }) => scene.first + sentence));
  }

  /** Takes in what stands on these members' sheets, or could. */
  async watch(members: Member[], models: SheetModels): Promise<void> {
    for (const member of members.filter((one) => !this.statements.has(one))) {
      const all = (await statementsAbout(models, this.narrative.book, member)).filter(({ isStruck }) => !isStruck);
      const embedded: Embedded[] = [];
      for (const one of distinct(all, ({ text }) => text))
        embedded.push({ line: this.stated(one), field: one.field, vector: (await models.embed?.(one.text)) ?? [] });
      this.statements.set(
        member,
        groupBy(embedded, ({ line }) => numberOf(line)),
      );
    }
  }

  profiled({ scene, sentence }: BookSentence): Profiled {
    return { scene, sentence, profile: profileOf(sentence, this.topics) };
  }

  stated(statement: LastingStatement): Profiled {
    const { scene, sentence, word, words } = statement;
    return { scene, sentence, statement, profile: this.topics.profileOf(withoutNames([word, ...words], sentence)) };
  }

  /** The pairs of each scene in turn, from the later sentence of a number on. */
  *all(from: number): Generator<Pair[]> {
    const filesOf = remembered((member: Member) => this.ownFiles(member));
    let close: Profiled[] = [];
    for (const scene of this.narrative.book.scenes) {
      const pairs: Pair[] = [];
      for (const sentence of scene.sentences) {
        const line = this.profiled({ scene, sentence });
        if (!this.counts(line)) continue;
        if (numberOf(line) >= from) pairs.push(...this.endingAt(line, filesOf, close));
        for (const member of this.narrative.membersIn(line).filter(isWatched)) this.file(line, member, filesOf(member));
        close = [...close.slice(1 - CLOSE), line];
      }
      yield pairs;
    }
  }

  /** The pairs that a sentence would make, if it came after the whole book. */
  after(line: BookSentence): Pair[] {
    return this.endingAt(this.profiled(line), this.filedWhole, []);
  }

  private statementsIn(line: BookSentence, member: Member): Embedded[] {
    return this.statements.get(member)?.get(numberOf(line)) ?? [];
  }

  private file(line: Profiled, member: Member, { sheet, fields, said }: Files): void {
    for (const statement of this.statementsIn(line, member)) {
      sheet.add(statement.line);
      fields.add(statement);
    }
    if (this.narrative.knownIn(line).includes(member)) said.add(line);
  }

  private ownFiles({ entry }: Member): Files {
    const sheet = new Dossier();
    for (const own of entry ? this.narrative.own : [])
      if (own.entry.id === entry?.id) sheet.add({ ...this.profiled(this.narrative.before(own.sentence)), own });
    return { sheet, fields: new Fields(), said: new Dossier() };
  }

  private counts(line: BookSentence): boolean {
    return line.scene.mode !== "dream" && !this.struck.has(numberOf(line));
  }

  private endingAt(later: Profiled, filesOf: (member: Member) => Files, close: Profiled[]): Pair[] {
    const more = isNarrated(later.sentence) ? 0 : LEAST_ODDS.moreInSpeech;
    const paired = (earlier: Profiled, about: Member | undefined, least: number): Pair[] => {
      const margin = this.topics.odds(earlier.profile, later.profile) - least - more;
      return margin > 0 && earlier.sentence.text !== later.sentence.text ? [{ earlier, later, about, margin }] : [];
    };
    const members = this.narrative.knownIn(later);
    const withSheets = members.flatMap((about) => {
      const { sheet, fields } = filesOf(about);
      const stated = this.statementsIn(later, about).filter(({ line }) => line.statement?.claimedBy === null);
      const inOneField = stated.flatMap((one) =>
        fields
          .nearest(one, MOST_PAIRS_A_SENTENCE)
          .map((earlier) => ({ earlier, later, about, word: one.line.statement?.word, margin: 0 })),
      );
      const onOneMatter = [...sheet.on(later.profile)].flatMap((one) => paired(one, about, LEAST_ODDS.onSheet));
      return [...onOneMatter.sort((a, b) => b.margin - a.margin).slice(0, MOST_PAIRS_A_SENTENCE), ...inOneField];
    });
    const withSentences = [
      ...members.flatMap((about) =>
        [...filesOf(about).said.on(later.profile)].flatMap((one) => paired(one, about, LEAST_ODDS.far)),
      ),
      ...close.flatMap((one) => {
        const about = this.narrative.knownIn(one).find((member) => members.includes(member));
        return paired(one, about, about ? LEAST_ODDS.closeAboutOne : LEAST_ODDS.close);
      }),
    ].sort((a, b) => b.margin - a.margin);
    return [
      ...withSheets,
      ...distinct(withSentences, ({ earlier }) => earlier.sentence.text).slice(0, MOST_PAIRS_A_SENTENCE),
    ];
  }
}
