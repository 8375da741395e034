/** What was sent, what the writer has made of it since, and what the editor sends back. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareCopy, type PlacedScene, readManuscript, writeManuscript } from "../../../src/main/formats";
import { ExportChoices, findingsOf } from "../../../src/shared/exchange";
import { type Comment, ProjectContent } from "../../../src/shared/project";
import { partsOf } from "./book";
import { A, B, C, p, prose, run, saved, sketch, zip } from "./files";

const D = "A heron stood in the shallows all afternoon, and never once looked at the road.";
const E = "Winter closed the pans, and the drivers went south to find other work.";
const LATER = "Odile went down at last to help with the buckles.";

/** Chapters by their titles, of scenes by their ids, of paragraphs. */
type Book = Record<string, Record<string, string[]>>;
const SENT: Book = { Out: { a: [A, D] }, Ford: { b: [B], e: [E] }, Back: { c: [C] } };

function placed(book: Book, comments: Comment[] = []): PlacedScene[] {
  return Object.entries(book).flatMap(([title, scenes]) => {
    const holder = { id: title.toLowerCase(), kind: "chapter", title, size: Object.keys(scenes).length } as const;
    return Object.entries(scenes).map(([id, texts]) => {
      const own = texts.join().includes("{") ? comments : [];
      return { id, title: id, version: "", isInBook: true, holder, prose: prose(...texts), comments: own, drafts: [] };
    });
  });
}

function send(book: Book, choices: object, comments?: Comment[]) {
  const manuscript = Object.keys(book).map((title) => {
    const children = placed({ [title]: book[title]! }, comments).map((scene) => ({ ...scene, kind: "scene" }));
    return { id: title.toLowerCase(), kind: "chapter", title, children };
  });
  return writeManuscript(ProjectContent.parse({ title: "Salt", manuscript }), ExportChoices.parse(choices));
}

interface Trip {
  sent?: Book;
  now?: Book;
  /** The editor's book, or what the editor does to the Markdown. */
  back: Book | ((text: string) => string);
  choices?: object;
}

async function trip({ sent = SENT, now = sent, back, choices }: Trip) {
  const out = await send(sent, { format: "md", ...choices });
  const text = typeof back === "function" ? back(out.bytes.toString()) : (await send(back, { format: "md" })).bytes;
  const { manuscript } = await readManuscript(saved("copy.md", text));
  const copy = compareCopy(placed(now), manuscript, "md", out.sent);
  const revision = copy.revision(copy.changes.flatMap(({ caution }, at) => (caution ? [] : at)));
  const texts = Object.fromEntries(revision.rewritten.map(({ id, content }) => [id, content.prose.map(sketch)]));
  const kinds = copy.changes.map(({ kind, caution }) => kind + (caution ? "?" : ""));
  return { ...copy, ...revision, texts, kinds };
}

const twelve = (text: string) => text.replace("eleven", "twelve");

describe("what the writer has done since", () => {
  it("is no change: new paragraphs, scenes and chapters, cuts, renamings and moves", async () => {
    const now = {
      Back: { c: [LATER, C] },
      Out: { a: [A.replace("dawn", "light")], n: ["Nobody slept that night."] },
      Ford: { e: [E] },
      More: { m: ["It snowed."] },
    };
    expect(await trip({ now, back: (text) => text })).toMatchObject({ kinds: [], unoffered: [], absent: 0 });
  });

  it("is no change if it was never sent", async () => {
    expect((await trip({ choices: { without: ["e"] }, back: (text) => text })).kinds).toEqual([]);
    expect((await trip({ choices: { firstWords: 5 }, back: (text) => text })).kinds).toEqual([]);
  });

  it("stays beside the editor's change to the same paragraph", async () => {
    const mine = `${A.replace("salt", "‹grey›")} ${LATER}`;
    expect((await trip({ now: { ...SENT, Out: { a: [mine, D] } }, back: twelve })).texts).toEqual({
      a: [twelve(mine), D],
    });
  });

  it("is followed through a split and a merge", async () => {
    const now = { Out: { a: [A], n: [D, LATER] }, Ford: { b: [B, E] }, Back: { c: [C] } };
    const { texts } = await trip({ now, back: (text) => text.replace("heron", "crane").replace("south", "north") });
    expect(texts).toEqual({ n: [D.replace("heron", "crane"), LATER], b: [B, E.replace("south", "north")] });
  });

  it("makes a caution of a change to the same words, and of a cut of words that were added to", async () => {
    const now = {
      ...SENT,
      Out: { a: [A.replace("eleven", "nine"), `${D} ${LATER}`] },
      Ford: { b: [B], e: [E, LATER] },
    };
    const back = { Out: { a: [twelve(A)] }, Ford: { b: [B] }, Back: { c: [C] } };
    expect((await trip({ now, back })).kinds).toEqual(["edit?", "edit?", "cut-scene?"]);
  });

  it("is named when it has removed a scene that the editor changed", async () => {
    const found = await trip({ now: { Ford: SENT.Ford!, Back: SENT.Back! }, back: twelve });
    expect(found).toMatchObject({ kinds: [], unoffered: ["the changes to “Out · a”, which you have removed"] });
  });

  it("may be to have taken the changes already", async () => {
    const back = {
      Back: { c: [C, LATER] },
      Out: { a: [twelve(A)] },
      Ford: { n: ["Nobody slept that night."], e: [E], b: [B] },
    };
    expect((await trip({ back })).kinds).toHaveLength(6);
    expect((await trip({ back, now: back })).kinds).toEqual([]);
  });
});

describe("the editor's changes include", () => {
  it("swapped chapters, and a scene moved to another", async () => {
    const { moved, changes } = await trip({ back: { Ford: { b: [B] }, Out: SENT.Out!, Back: { e: [E], c: [C] } } });
    expect(moved).toHaveLength(2);
    expect(moved[1]).toEqual({ id: "e", place: { relation: "before", id: "c" } });
    expect(changes[0]!.to).toMatch(/after “Ford”|before “Out”/);
  });

  it("a deleted chapter, with a caution if the copy may only stop short", async () => {
    expect(await trip({ back: { Out: SENT.Out!, Back: SENT.Back! } })).toMatchObject({
      kinds: ["cut-chapter"],
      cut: ["ford"],
    });
    expect((await trip({ back: { Out: SENT.Out!, Ford: SENT.Ford! } })).kinds).toEqual(["cut-chapter?"]);
    expect(await trip({ back: { Out: SENT.Out! } })).toMatchObject({ kinds: [], absent: 3 });
  });

  it("the removal of the book's only italics", async () => {
    const sent = { ...SENT, Back: { c: [C.replace("own", "‹own›")] } };
    expect((await trip({ sent, back: SENT })).texts).toEqual({ c: [C] });
  });

  it("what cannot be taken, so that it is never “No changes”", async () => {
    const found = await trip({
      back: (text) => text.replace("# Salt", "# Brine").replace("* * *", "").replace(D, `## Heron\n\n${D}`),
    });
    expect(found.unoffered).toEqual(["the title “Brine”", "the new heading “Heron”", "1 removed scene break"]);
    expect(findingsOf({ ...found, changes: [], leftOut: [], since: null })).toMatch(/^Nothing to take/);
  });

  it("a comment on a heading, and one that repeats another", async () => {
    const own = { id: "c1", text: "Cut?", author: "Ed", created: "" };
    const book = { ...SENT, Out: { a: [A.replace("dawn", "{dawn}"), D] } };
    const { bytes, sent } = await send(book, { extras: ["comments"] }, [own]);
    const parts = partsOf(bytes);
    for (const [id, word] of ["Back", "heron", "mules"].entries()) {
      const marked = `</w:t></w:r><w:commentRangeStart w:id="n${id}"/>${run(word)}<w:commentRangeEnd w:id="n${id}"/><w:r><w:t>`;
      parts["word/document.xml"] = parts["word/document.xml"]!.replace(word, marked);
      parts["word/comments.xml"] = parts["word/comments.xml"]!.replace(
        "<w:comment ",
        `<w:comment w:id="n${id}" w:author="Ed">${p("Cut?")}</w:comment>$&`,
      );
    }
    const read = async () => (await readManuscript(saved("copy.docx", zip(parts)))).manuscript;
    const scenes = placed(book, [own]);
    const { rewritten } = compareCopy(scenes, await read(), "docx", sent).revision([0, 1, 2]);
    expect(rewritten.map(({ id, content }) => [id, content.comments.length])).toEqual([
      ["a", 2],
      ["c", 2],
    ]);
    expect(rewritten[0]!.content.prose.map(sketch).join()).toMatch(/\{dawn\}.*\{heron\}/);

    const taken = scenes.map((scene) => ({ ...scene, ...rewritten.find(({ id }) => id === scene.id)?.content }));
    expect(compareCopy(taken, await read(), "docx", sent).changes).toEqual([]);
  });
});

describe("whatever is done on either side", () => {
  const sentences = [A, B, C].flatMap((text) => text.split(/(?<=\.) /));
  const paragraphs = fc.array(
    fc.shuffledSubarray(sentences, { minLength: 1, maxLength: 3 }).map((some) => some.join(" ")),
    { minLength: 1, maxLength: 6 },
  );
  const book = (texts: string[]) => ({ Out: { a: texts } });

  it("an untouched scene becomes the copy when every change is taken", () =>
    fc.assert(
      fc.asyncProperty(paragraphs, paragraphs, async (sent, theirs) => {
        const { texts } = await trip({ sent: book(sent), back: book(theirs) });
        expect(texts.a ?? sent).toEqual(theirs);
      }),
      { seed: 5, numRuns: 100 },
    ));

  it("no word written since is lost to the changes that carry no caution", () =>
    fc.assert(
      fc.asyncProperty(
        paragraphs,
        paragraphs,
        fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
        async (sent, theirs, spots) => {
          const words = sent.join(" ¶ ").split(" ");
          for (const [at, spot] of spots.entries())
            words.splice(spot % words.length, 0, spot % 3 ? `mine${at}` : `mine${at} ¶ too`);
          const now = words.join(" ").split(/ ?¶ ?/).filter(Boolean);
          const { texts } = await trip({ sent: book(sent), now: book(now), back: book(theirs) });
          expect((texts.a ?? now).join(" ").match(/mine\d/g)).toHaveLength(spots.length);
        },
      ),
      { seed: 5, numRuns: 150 },
    ));
});
