import { distinct } from "../../../../shared/lists";
import { FIELDS, type Sheet, type SheetLine } from "../../../../shared/sheet";
import { type Book, evidenceOf, type Member, numberOf, strikeOf } from "../../book";
import { isSure } from "../../reader";
import type { OwnFact } from "../own-facts";
import { uncapitalised } from "../wording";
import { chosenFrom, type Tellings, tellingsIn } from "./choosing";
import { familyOf } from "./family";
import { chanceShown, SHOWN } from "./judging";
import { type LastingStatement, type SheetModels, statementsAbout } from "./statements";

/** With no judge to check it, a line must be this likely to last. */
const UNJUDGED = 0.7;

/** The strikes that are stored against a statement, or else those that would take it from the graph and the check too. */
function strikesOf(book: Book, { member, scene, statement, word, words, isStruck }: LastingStatement) {
  const lemmas = [word, ...words].map(({ lemma }) => lemma);
  if (isStruck) return lemmas.flatMap((lemma) => book.strikes.on(member, scene, { ...statement, word: lemma }));
  const typed = scene.digest.facts.filter((fact) => fact.sentence === statement.sentence && lemmas.includes(fact.word));
  return [statement, ...typed].map((one) => strikeOf(scene, one));
}

function lineOf(book: Book, tellings: Tellings): SheetLine {
  const [{ field, text, claim, claimedBy }] = tellings;
  const { sentence, word, words } = tellings[0];
  const [starts, ends] = [[word, ...words].map(({ start }) => start), [word, ...words].map(({ end }) => end)];
  const strikes = tellings.flatMap((one) => strikesOf(book, one));
  return {
    field,
    text,
    claim,
    claimedBy,
    evidence: evidenceOf(tellings[0]),
    focus: { start: sentence.start + Math.min(...starts), end: sentence.start + Math.max(...ends) },
    strikes: distinct(strikes, (strike) => JSON.stringify(strike)),
  };
}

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
  const told = (await statementsAbout(models, book, member)).filter((one) => numberOf(one) <= at);
  const struck = tellingsIn(told.filter(({ isStruck }) => isStruck)).map((tellings) => lineOf(book, tellings));
  const passes = async (one: LastingStatement) =>
    judge ? (await chanceShown(judge, book, one)) >= SHOWN : one.lasting >= UNJUDGED && isSure(one.mention);

  const ownFields = await ownFieldsOf(models, member);
  const chosen: Tellings[] = [];
  const soFar = (): Sheet => {
    chosen.sort(([a], [b]) => FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || numberOf(a) - numberOf(b));
    const lines = chosen.map((one) => lineOf(book, one));
    return { id: member.id, lines, struck, family: null, ownFields, isJudged: judge !== undefined };
  };
  const standing = told.filter(({ isStruck }) => !isStruck);
  for await (const tellings of chosenFrom(standing, passes)) {
    chosen.push(tellings);
    report?.(soFar());
  }
  return { ...soFar(), family: await familyOf(book, member, { own, at, judge }) };
}
