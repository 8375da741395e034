/** What a book shows of whether two sets of names are one person's. The weights are trained: see models/cast. */
import { sum } from "../../../../shared/lists";
import { type Clues, namesClash, wordSet } from "../../reader";
import type { Identity } from "./identity";
import { anyPair, isPartOf, isSame, likeness, some, type Words } from "./likeness";
import { isBareTitle } from "./spellings";

/** Two people who share scenes stand in one breath about once in this many uses. */
const MEETING = 20;

/** Alone, these are someone's own parent or sibling far more often than a priest or a nun. */
const KIN = wordSet("father mother brother sister");

/** A word that someone has borne once in many uses is as likely a joke, an old name or the parser's slip. */
const rarity = (words: Words, { uses }: Identity) => Math.max(0, Math.log((1 + uses) / (1 + sum(words.values()) ** 2)));

/** "Mrs. Henry Cole" beside "Henry Cole". */
const isWife = (wife: Identity, other: Identity) =>
  other.gender > -0.2 &&
  wife.forms.some(({ name }) => name.titles[0] === "mrs" && other.givenNames.has(name.parts[0]!));

function inNames(one: Identity, other: Identity): Clues {
  const given = likeness(one.givenNames, other.givenNames);
  const surname = likeness(one.surnames, other.surnames).replace("pet", "near");
  const isTitle = isBareTitle(one.main.name) || isBareTitle(other.main.name);
  const bears = (a: Identity, b: Identity) =>
    isBareTitle(a.main.name) && b.titles.has(a.main.name.parts[0]!) && !KIN.has(a.main.name.parts[0]!);
  const sharesTitle = some(one.titles, other.titles, isSame);
  const hasTitles = one.titles.size > 0 && other.titles.size > 0;
  const isWoman = one.gender + other.gender < -0.5;
  const isBareSurname = one.givenNames.size === 0 && one.titles.size === 0 && surname === "same";
  const hasTitleAlone = (title: string) => one.titles.has(title) !== other.titles.has(title);
  const agreement = one.gender * other.gender;
  return {
    [isTitle ? "a title alone" : `first name ${given}, surname ${surname}`]: 1,
    "the title is the other's": Number(bears(one, other) || bears(other, one)),
    "the title is the other's, and they never meet": Number(
      (bears(one, other) || bears(other, one)) && 20 * one.metWith(other).together <= Math.min(one.uses, other.uses),
    ),
    "a word in common": Number(anyPair(one.words, other.words, isSame)),
    "part of the other": Number(isPartOf(one, other) || isPartOf(other, one)),
    "the same but for titles": Number(
      some(one.forms, other.forms, (a, b) => a.name.parts.join() === b.name.parts.join()),
    ),
    "a title in common": Number(sharesTitle && surname !== "other"),
    "other titles": Number(hasTitles && !sharesTitle),
    "titles clash": Number(hasTitles && some(one.forms, other.forms, (a, b) => namesClash(a.name, b.name))),
    "only one is Mrs.": Number(hasTitleAlone("mrs")),
    "a woman's other surname": Number(isWoman && given === "same" && surname === "other"),
    "the other first name is rare":
      given === "other" ? Math.max(rarity(one.givenNames, one), rarity(other.givenNames, other)) : 0,
    "the other surname is rare":
      surname === "other" && given !== "other" ? Math.max(rarity(one.surnames, one), rarity(other.surnames, other)) : 0,
    "Mrs. before a name that is not a woman's": Number(
      hasTitleAlone("mrs") && (isWife(one, other) || isWife(other, one)),
    ),
    "a bare surname, and a woman": isBareSurname ? Math.max(0, -other.gender) : 0,
    "a bare surname, and a Miss or Mrs.": Number(isBareSurname && other.stated === "she"),
    "a bare surname, for someone known by a first name": isBareSurname
      ? sum(other.givenNames.values()) / (1 + other.uses)
      : 0,
    "a Miss and a Mrs. of one surname": Number(surname === "same" && hasTitleAlone("mrs") && hasTitleAlone("miss")),
    "a rank, and a Miss or Mrs.": Number(!sharesTitle && hasTitles && !one.stated && other.stated === "she"),
    "another title of the same name": Number(
      !sharesTitle && one.titles.size > 0 && one.givenNames.size > 0 && given === "same",
    ),
    "a bare surname, and its Mr.": Number(isBareSurname && other.titles.has("mr")),
    "genders agree": Math.max(0, agreement),
    "genders differ": Math.max(0, -agreement),
    "not a person": 1 - Math.min(one.personal, other.personal),
    "an article on one": isTitle ? 0 : Math.abs(one.articled / (one.uses || 1) - other.articled / (other.uses || 1)),
  };
}

function inScenes(one: Identity, other: Identity): Clues {
  let overlap = 0;
  let covered = 0;
  for (const [scene, uses] of one.scenes) {
    const theirs = other.scenes.get(scene) ?? 0;
    overlap += Math.min(uses, theirs);
    if (theirs > 0) covered += uses;
  }
  const { together, talk, near, answer, reply, apposed, calls, hears } = one.metWith(other);
  const expected = overlap / MEETING;
  const share = covered / (one.uses || 1);
  const toNarrator = ({ answeredByNarrator, answered, narrated }: Identity) =>
    answeredByNarrator / (1 + answered + narrated);
  return {
    "share of scenes in common": share,
    "no scene in common": Number(overlap === 0 && other.uses > 0),
    "uses in common scenes": Math.log1p(overlap),
    "in one breath": Math.log1p(together),
    "in one breath, for the chances": Math.log((together + 0.5) / (expected + 0.5)),
    "talk together": Math.log1p(talk),
    "talk together, for the chances": Math.log((talk + 0.5) / (expected + 0.5)),
    "meet in most uses": Math.min(1, (together + talk) / (1 + Math.min(one.uses, other.uses))),
    "meet again and again": Number(together + talk > Math.max(1, Math.min(one.uses, other.uses) / 4)),
    "are both much used, and meet": together + talk > 2 ? Math.log1p(Math.min(one.narrated, other.narrated)) : 0,
    "follow each other": Math.log1p(near),
    "follow more than meet": Math.log((near + 2) / (4 * (together + talk) + 2)),
    "follow, alike in gender, and never meet":
      20 * (together + talk) <= near ? Math.max(0, one.gender * other.gender) * Math.log1p(near) : 0,
    answers: Math.log1p(answer),
    "share of answers": answer / (1 + Math.max(answer, Math.min(one.answered || Infinity, other.answered || Infinity))),
    "answers more than meets": Math.log((answer + 1) / (together + talk + 1)),
    "the narrator answers to both": Math.min(toNarrator(one), toNarrator(other)),
    "the narrator answers to one, and speaks of the other": Math.max(
      toNarrator(one) * (other.narrated / (1 + other.uses)),
      toNarrator(other) * (one.narrated / (1 + one.uses)),
    ),
    "answers more than calls or meets": Math.log((answer + hears + 1) / (calls + together + talk + 1)),
    replies: Math.log1p(reply),
    "seems to call": Math.log1p(calls),
    "seems to hear": Math.log1p(hears),
    "seems to hear more than to call": Math.log((hears + 1) / (calls + 1)),
    "seems to hear most calls":
      hears / (2 + Math.max(hears, Math.min(one.addressed || Infinity, other.addressed || Infinity))),
    apposed: Math.min(2, apposed),
    "both are narrated": share * Math.log1p(Math.min(one.narrated, other.narrated)),
    "share narrated": one.narrated / (1 + one.uses),
    "share addressed": one.addressed / (1 + one.uses),
    uses: Math.log1p(one.uses),
    "the other's uses": Math.log1p(other.uses),
    "the other is used far less": Math.max(0, Math.log((1 + one.uses) / (1 + other.uses))),
  };
}

/** Whether the names themselves suggest one person. */
export const areAlike = (clues: Clues) =>
  Boolean(clues["a word in common"] || clues["the title is the other's"] || clues["first name pet, surname unknown"]);

/** The clues for each candidate, with how it stands among the rest. */
export function cluesOf(one: Identity, others: Identity[]): Clues[] {
  const all = others.map((other) => Object.assign(inNames(one, other), inScenes(one, other)));
  const alike = others.filter((_, index) => all[index]!["a word in common"]);
  const uses = sum(alike.map((other) => other.uses));
  others.forEach((other, index) => {
    if (alike.includes(other)) all[index]!["share of its namesakes' uses"] = (1 + other.uses) / (alike.length + uses);
  });
  const fitting = all.filter(
    (clues) =>
      (clues["part of the other"] || clues["the title is the other's"]) &&
      !clues["titles clash"] &&
      clues["genders differ"]! < 0.2 &&
      clues["meet in most uses"]! < 0.1,
  );
  for (const clues of fitting) clues[fitting.length === 1 ? "the only one who fits" : "one of several who fit"] = 1;
  return all;
}
