/** Which scene of a project each part of an edited copy came from. It goes by the words, as headings may differ. */
import { best } from "../../../shared/lists";
import { plainText, type Prose } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";

export const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Every run of three words. */
function phrasesIn(text: string): string[] {
  const words = wordsIn(text);
  return words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`);
}

function tally(votes: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const vote of votes) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  return counts;
}

const winner = (counts: Map<number, number>) => best(counts, ([, count]) => count)?.[0];

export interface Matching {
  /** The copy's text for each scene that it holds, by the scene's place. */
  texts: Map<number, Prose>;
  /** For each of the copy's scenes, the place of the scene that each block belongs to. It is empty for a new one. */
  owners: number[][];
}

/** For each of the copy's scenes, the project's scene that each of its blocks belongs to. It is empty for a new one. */
export function ownersOf(scenes: Prose[], copy: Prose[]): number[][] {
  const homes = new Map<string, number>();
  const sizes = scenes
    .map((prose, place) => {
      const phrases = prose.flatMap(({ runs }) => phrasesIn(textOfRuns(runs)));
      // A phrase that two scenes share tells nothing.
      for (const phrase of phrases) homes.set(phrase, (homes.get(phrase) ?? place) === place ? place : -1);
      return phrases;
    })
    .map((phrases, place) => phrases.filter((phrase) => homes.get(phrase) === place).length);

  const phrases = copy.map((prose) =>
    prose.map(({ runs }) => phrasesIn(textOfRuns(runs)).map((phrase) => homes.get(phrase))),
  );
  const votes = phrases.map((blocks) =>
    blocks.map((block) => block.filter((home): home is number => (home ?? -1) >= 0)),
  );
  const counts = votes.map((blocks) => tally(blocks.flat()));
  const most = new Map<number, number>();
  for (const [place, count] of counts.flatMap((each) => [...each]))
    most.set(place, Math.max(count, most.get(place) ?? 0));

  return votes.map((blocks, index) => {
    const size = phrases[index]!.flat().filter((home) => home !== -1).length;
    const likeliest = winner(counts[index]!);
    // Two scenes may have been run together. A paragraph that was moved here does not bring its scene along.
    const isHeld = (place: number) => {
      const count = counts[index]!.get(place)!;
      return place === likeliest
        ? count >= 0.2 * Math.min(size, sizes[place]!)
        : count === most.get(place) && count >= 0.3 * sizes[place]!;
    };
    const owners = blocks.map((block) => winner(tally(block.filter(isHeld))));
    let last = owners.find((owner) => owner !== undefined);
    return last === undefined ? [] : owners.map((owner) => (last = owner ?? last!));
  });
}

export function matchScenes(scenes: Prose[], copy: Prose[]): Matching {
  const owners = ownersOf(scenes, copy);
  const found = new Set(owners.flat());
  const isSame = (a?: Prose, b?: Prose) => a && b && wordsIn(plainText(a)).join() === wordsIn(plainText(b)).join();

  // Scenes that were wholly rewritten, or are too short to tell, stand where as many others are missing.
  for (let index = 0; index < copy.length; index++) {
    if (owners[index]!.length > 0) continue;
    let [end, from] = [index, (owners[index - 1]?.at(-1) ?? -1) + 1];
    while (owners[end]?.length === 0) end++;
    const missing: number[] = [];
    for (; from < scenes.length && !found.has(from); from++) if (scenes[from]!.length > 0) missing.push(from);
    const inPlace = missing.length === end - index && (found.size > 0 || scenes.length === 1);
    for (let at = 0; index < end; index++, at++) {
      const place = inPlace
        ? missing[at]
        : missing.find((each) => !found.has(each) && isSame(scenes[each], copy[index]));
      if (place === undefined) continue;
      owners[index] = copy[index]!.map(() => place);
      found.add(place);
    }
  }

  const texts = new Map<number, Prose>();
  for (const [index, prose] of copy.entries()) {
    for (const [at, place] of owners[index]!.entries()) {
      const text = texts.get(place) ?? [];
      if (at === 0 && text.length > 0) text.push({ kind: "break", runs: [] });
      text.push(prose[at]!);
      texts.set(place, text);
    }
  }
  return { texts, owners };
}
