/** Who says "I". A narrator is called by name, and is never spoken of. One is found for the book, or one for each strand. */
import type { Viewpoint } from "../../../../shared/bible";
import { best, sum } from "../../../../shared/lists";
import { NARRATOR } from "../../reader";
import { add } from "../counts";
import type { ReadScene } from "../scene";
import { isName } from "./census";

/** What one scene in the first person shows of its narrator. */
interface Signs<Who> {
  place: number;
  /** In sentences. */
  length: number;
  /** Whom the writer has named, whom the narrator says they are, and whom a heading names. */
  given: Who | undefined;
  declared: Who | undefined;
  titled: Who | undefined;
  /** Only of those who are not spoken of. */
  calls: Map<Who, number>;
  spokenOf: Set<Who>;
  /** How often the narration names each. */
  narrated: Map<Who | undefined, number>;
}

/** Finds the character whom a name's key, or its words, mean in a scene. */
export interface Directory<Who> {
  byKey(place: number, key: string): Who | undefined;
  byName(place: number, name: string): Who | undefined;
}

/** A letter or a lost quotation mark puts the narrator's name in the narration, once in about this many sentences. */
const SLIPS = 100;
/** A book's only narrator keeps a scene that names them no more than once in this many sentences. */
const SLIPS_OF_ONE = 20;
/** In a book of more scenes than this, a name that is called in only one is a passer-by's. */
const FEW_SCENES = 3;
/** A second narrator, whom the first never meets, is called at least this share as often. */
const ANOTHER = 1 / 3;

/** In a strand of more sentences than this, it takes this weight of calls to name its narrator. */
const LONG_STRAND = { sentences: 150, calls: 4 };

const LONGEST_HEADING = 50;
const HEADINGS = /^(chapter|part|book|scene|prologue|epilogue)\b/i;

/** In a book that is mostly in the first person, a scene is too if it has "I" this often, however much else it has. */
const PRESENT = 3;
/** In a book that mostly is not, a long scene with "I" in a smaller share of its sentences has lost some quotation marks. */
const SPARSE = { sentences: 100, share: 0.2 };

/** The person and tense of each scene, with the writer's corrections. */
export function tellingsOf(scenes: ReadScene[]): Omit<Viewpoint, "character">[] {
  const lengthOf = (some: ReadScene[]) => sum(some.map(({ read }) => read.digest.sentences.length));
  const personOf = ({ read, viewpoint }: ReadScene) => viewpoint?.person ?? read.digest.telling.person;
  const isMostlyFirst = 2 * lengthOf(scenes.filter((scene) => personOf(scene) === "first")) > lengthOf(scenes);
  return scenes.map(({ read: { digest }, viewpoint }) => {
    const { length } = digest.sentences;
    const mentions = digest.census.tallies.get(NARRATOR.key)?.mentions ?? 0;
    const isSparse = !isMostlyFirst && length > SPARSE.sentences && mentions < SPARSE.share * length;
    const own = digest.telling.person === "first" && isSparse ? "third" : digest.telling.person;
    return {
      person: viewpoint?.person ?? (isMostlyFirst && mentions >= PRESENT ? "first" : own),
      tense: viewpoint?.tense ?? digest.telling.tense,
    };
  });
}

function signsIn<Who>(
  { read, text, viewpoint, title, chapter }: ReadScene,
  place: number,
  directory: Directory<Who>,
): Signs<Who> {
  const { census, telling, sentences } = read.digest;
  const whoIs = (key: string) => (isName(key) ? directory.byKey(place, key) : undefined);
  const headedBy = (heading = "") => {
    if (heading.length > LONGEST_HEADING) return undefined;
    const name = heading.replace(/^.*[:.–—]\s*(?=\S)/, "");
    return HEADINGS.test(name) ? undefined : directory.byName(place, name);
  };
  const opening = headedBy(/^.*/.exec(text.slice(0, LONGEST_HEADING + 1))?.[0]);

  const [narrated, addressed, calls] = [
    new Map<Who | undefined, number>(),
    new Map<Who | undefined, number>(),
    new Map<Who | undefined, number>(),
  ];
  for (const tally of census.named) {
    add(narrated, whoIs(tally.key), tally.narrated);
    add(addressed, whoIs(tally.key), tally.addressed);
  }
  for (const who of [opening, ...telling.ownNames.map(whoIs)]) add(narrated, who, -1);
  for (const [key, weight] of telling.calls) add(calls, whoIs(key), weight);
  const isSpokenOf = (who: Who) =>
    (narrated.get(who) ?? 0) > Math.max(addressed.get(who) ?? 0, sentences.length / SLIPS);
  const mayNarrate = (who: Who | undefined): who is Who => who !== undefined && !isSpokenOf(who);
  return {
    place,
    length: sentences.length,
    given: viewpoint?.character ? directory.byName(place, viewpoint.character) : undefined,
    declared: telling.ownNames.map(whoIs).find(mayNarrate),
    titled: [headedBy(title), headedBy(chapter), opening].find((who) => who !== undefined),
    calls: new Map([...calls].filter((call): call is [Who, number] => mayNarrate(call[0]) && call[1] > 0)),
    narrated,
    spokenOf: new Set([...narrated.keys()].filter((who): who is Who => who !== undefined && isSpokenOf(who))),
  };
}

/** Those who narrate some part of the book, besides the `known`, going by whom the others call. */
function calledIn<Who>(scenes: Signs<Who>[], known: Who[]): Who[] {
  const totals = new Map<Who, number>();
  const [called, spokenOf] = [new Map<Who, number>(), new Map<Who, number>()];
  for (const scene of scenes) {
    for (const [who, weight] of scene.calls) {
      add(totals, who, weight);
      add(called, who);
    }
    for (const who of scene.spokenOf) add(spokenOf, who);
  }
  const least = scenes.length > FEW_SCENES ? 2 : 1;
  const weight = sum(scenes.map(({ length }) => length)) > LONG_STRAND.sentences ? LONG_STRAND.calls : 0;
  const likely = [...totals.keys()]
    .filter((who) => totals.get(who)! >= weight)
    .filter((who) => called.get(who)! >= Math.max(least, (spokenOf.get(who) ?? 0) / 2) && !known.includes(who))
    .sort((a, b) => totals.get(b)! - totals.get(a)!);

  const found = [...known];
  for (const who of likely) {
    const own = scenes.filter(({ calls }) => calls.has(who));
    const hasNobody = own.filter((scene) => found.every((other) => scene.spokenOf.has(other)));
    const isApart =
      own.length > 1 &&
      own.every(({ calls, given, declared }) => !given && !declared && found.every((other) => !calls.has(other))) &&
      totals.get(who)! >= ANOTHER * sum(found.map((other) => totals.get(other) ?? 0)) &&
      !spokenOf.has(who);
    if (2 * hasNobody.length > own.length || isApart) found.push(who);
  }
  return found;
}

/**
 * The narrator of each scene that is told in the first person.
 * @param usual Whom the writer has made the narrator of the whole book.
 */
export function narratorsOf<Who>(
  scenes: ReadScene[],
  isFirstPerson: boolean[],
  directory: Directory<Who>,
  usual: Who | undefined,
): (Who | undefined)[] {
  const told = scenes.flatMap((scene, place) => (isFirstPerson[place] ? signsIn(scene, place, directory) : []));
  // A chapter may be named after someone whom it is about.
  const subjects = new Set(
    told.filter(({ titled, spokenOf }) => titled && spokenOf.has(titled)).map(({ titled }) => titled),
  );
  const areHeaded = 2 * told.filter(({ titled }) => titled).length > told.length;
  // "I, Tom and Ann" declares nothing, least of all where the book's narrator is called.
  const [main] = calledIn(told, []);
  const sure = told.map(({ given, declared, titled, calls }) => {
    const isMains = declared && main && calls.has(main) && told.some(({ spokenOf }) => spokenOf.has(declared));
    return (
      given ?? usual ?? (isMains ? undefined : declared) ?? (areHeaded && !subjects.has(titled) ? titled : undefined)
    );
  });
  const candidates = calledIn(
    told,
    [...new Set(sure)].filter((who) => who !== undefined),
  );
  const own = told.map(
    ({ calls }, index) =>
      sure[index] ??
      best(
        candidates.filter((who) => calls.has(who)),
        (who) => calls.get(who)!,
      ),
  );

  const narrators = new Array<Who | undefined>(scenes.length).fill(undefined);
  told.forEach(({ place, length, spokenOf, narrated }, index) => {
    const isAnother = (who: Who) =>
      spokenOf.has(who) && (candidates.length > 1 || narrated.get(who)! > length / SLIPS_OF_ONE);
    // A scene with no sign of its own goes with the nearest that has one, the earlier first.
    for (let step = 0; step < told.length && candidates.length > 0 && !narrators[place]; step++)
      narrators[place] = [own[index - step], own[index + step]].find((who) => who && (step === 0 || !isAnother(who)));
  });
  return narrators;
}
