import { distinct } from "../../../../shared/lists";
import { FIELDS, type Sheet, type SheetLine } from "../../../../shared/sheet";
import { type Book, evidenceOf, type Member, numberOf, strikeOf } from "../../book";
import type { OwnFact } from "../own-facts";
import { uncapitalised } from "../wording";
import { chosenFrom, type Line, tellingsIn, textOf } from "./choosing";
import { familyOf } from "./family";
import { chanceShown, PASSED } from "./judging";
import { appraisedAbout, type LastingStatement, type SheetModels } from "./statements";
import { trustAfter } from "./whose";
import { contentOf } from "./worth";

/** The chances that a line needs: of belonging on a sheet, of being true where its sentence has the name or has not, and of both. */
const LEAST = { belongs: 0.4, named: 0.5, trust: 0.6, both: 0.35 };
/** The judge is not asked whose a line is if it has less chance than this. */
const HOPELESS = 0.2;

const isEnough = ({ belongs, mention }: LastingStatement, trust: number) =>
  trust >= (mention.form === "name" ? LEAST.named : LEAST.trust) && trust * belongs >= LEAST.both;

/** The strikes that are stored against a statement, or else those that would take it from the graph and the check too. */
function strikesOf(book: Book, { member, scene, statement, word, words, isStruck }: LastingStatement) {
  const lemmas = [word, ...words].map(({ lemma }) => lemma);
  if (isStruck) return lemmas.flatMap((lemma) => book.strikes.on(member, scene, { ...statement, word: lemma }));
  const typed = scene.digest.facts.filter((fact) => fact.sentence === statement.sentence && lemmas.includes(fact.word));
  return [statement, ...typed].map((one) => strikeOf(scene, one));
}

const isUnreal = ({ sentence, word, words }: LastingStatement) =>
  sentence.events.some(({ clause, status }) => status === "unreal" && [word, ...words].includes(clause));

function lineOf(book: Book, line: Line): SheetLine {
  const [[first]] = line;
  const words = line.flatMap(([{ word, words }]) => [word, ...words]);
  const { field, claimedBy, sentence } = first;
  const strikes = line.flat().flatMap((one) => strikesOf(book, one));
  return {
    field,
    text: textOf(line),
    claim: line.map(([{ claim }]) => claim).join(" "),
    claimedBy,
    evidence: evidenceOf(first),
    focus: {
      start: sentence.start + Math.min(...words.map(({ start }) => start)),
      end: sentence.start + Math.max(...words.map(({ end }) => end)),
    },
    strikes: distinct(strikes, (strike) => JSON.stringify(strike)),
  };
}

const inOrder = ([[a]]: Line, [[b]]: Line) =>
  FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || numberOf(a) - numberOf(b);

async function ownFieldsOf({ sorter, embed }: SheetModels, { entry, kind, name }: Member): Promise<Sheet["ownFields"]> {
  const fields: Sheet["ownFields"] = {};
  for (const { id, text } of entry?.facts.filter(({ field }) => !field) ?? []) {
    const said = uncapitalised(
      text
        .replace(name, "")
        .replace(/^(she|he|it|they) |\.$/gi, "")
        .trim(),
    );
    const gist = `${kind === "character" ? "she" : "it"} ${said}`;
    fields[id] = sorter.sort(gist, await embed?.(gist)).field;
  }
  return fields;
}

/**
 * A member's sheet, as a reader has it after the sentence `at`.
 * @param own What the writer has said of anyone, for the family tree.
 * @param report Is given the sheet so far, each time that it gains a line.
 */
export async function sheetOf(
  models: SheetModels,
  book: Book,
  member: Member,
  { at = Infinity, own = [], report }: { at?: number; own?: OwnFact[]; report?: (sheet: Sheet) => void } = {},
): Promise<Sheet> {
  const { judge } = models;
  const told = (await appraisedAbout(models, book, member)).filter((one) => numberOf(one) <= at);
  // It is no news that the coroner is a coroner.
  const name = contentOf({ text: member.name }).join();
  const standing = told.filter(
    (one) => !one.isStruck && one.belongs >= LEAST.belongs && one.trust >= HOPELESS && contentOf(one).join() !== name,
  );
  const passes = async (one: LastingStatement) =>
    judge
      ? isEnough(one, await trustAfter(judge, book, one)) && (await chanceShown(judge, book, one)) >= PASSED
      : isEnough(one, one.trust) && !isUnreal(one);
  const sheet: Sheet = {
    id: member.id,
    lines: [],
    struck: tellingsIn(told.filter(({ isStruck }) => isStruck)).map((tellings) => lineOf(book, [tellings])),
    family: null,
    ownFields: await ownFieldsOf(models, member),
    isJudged: judge !== undefined,
  };
  for await (const lines of chosenFrom(standing, passes)) {
    sheet.lines = [...lines].sort(inOrder).map((line) => lineOf(book, line));
    report?.({ ...sheet });
  }
  return { ...sheet, family: await familyOf(book, member, { own, at, judge }) };
}
