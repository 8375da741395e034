/** The projects and the markup of other writing programs. */
import { describe, expect, it } from "vitest";
import { adopt, readManuscript } from "../../../src/main/formats";
import { A, B, C, docx, h1, p, read, rtf, run, saved } from "./files";

const r = String.raw;

describe("Scrivener 2 and Windows 1.9", () => {
  const item = (id: number, type: string, title: string, children = "") =>
    `<BinderItem ID="${id}" UUID="U${id}" Type="${type}"><Title>${title}</Title><Children>${children}</Children></BinderItem>`;
  const binder =
    item(0, "DraftFolder", "Draft", item(3, "Text", "Out")) + item(2, "TrashFolder", "Trash", item(4, "Text", "Old"));
  const project = (files: Record<string, string>) => ({
    "project.scrivx": `<ScrivenerProject><Binder>${binder}</Binder></ScrivenerProject>`,
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`Files/Docs/${name}`, content])),
  });
  const linked = (id: string, words: string) =>
    r`{\field{\*\fldinst{HYPERLINK "scrivcmt://${id}"}}{\fldrslt ${words}}}`;

  it("have their text, comments, footnotes and notes in numbered files", async () => {
    const files = project({
      "3.rtf": rtf(`She ${linked("C", "knew")} the ${linked("F", "ford")} well.`),
      "3.comments": r`<Comments><Comment ID="C" Author="Ed"><![CDATA[{\rtf1 Où?}]]></Comment><Comment ID="F" Footnote="Yes"><![CDATA[{\rtf1 At Lode.}]]></Comment></Comments>`,
      "3_notes.rtf": rtf("Shorten."),
      "4.rtf": rtf(B),
    });
    expect(await read("Salt.scriv", files)).toMatchObject({
      scenes: [["She {knew} the ford well."]],
      comments: ["Ed: Où?"],
      notes: { "Notes on Out": ["Shorten."], Footnotes: ["«1. After “She knew the ford”»", "At Lode."] },
      leftOut: ["1 trashed item"],
    });
  });

  it("may run an annotation over paragraphs, in the middle of a sentence", async () => {
    const note = r`\{\\Scrv_annot \\color=\{\\R=1.0\\G=0.0\\B=0.0\} \\text=First.\par Second.\\end_Scrv_annot\}`;
    expect(await read("Salt.scriv", project({ "3.rtf": rtf(r`She knew${note} the ford.\par ${A}`) }))).toMatchObject({
      scenes: [["She knew the ford.", A]],
      notes: { Footnotes: ["«1. After “She knew”»", "First.", "Second."] },
      leftOut: ["1 trashed item"],
    });
  });

  it("fail when the binder leads to almost none of the text", async () => {
    await expect(read("Salt.scriv", project({ "7.rtf": rtf(A + B) }))).rejects.toThrow(/Only \d of about 4\d words/);
  });

  it("say how many words no item holds, and quote them", async () => {
    const { leftOut, omissions } = await readManuscript(
      saved("Salt.scriv", project({ "3.rtf": rtf(A), "7.rtf": rtf(B) })),
    );
    expect(leftOut).toContain("23 words that could not be read");
    expect(omissions).toMatchObject([{ words: 23, opening: expect.stringMatching(/^At the ford the water/) }]);
  });
});

it("the second count finds a footnote that nothing cites in Word", async () => {
  const file = docx([p(A), p(B)], { footnotes: `<w:footnote w:id="2">${p("Mules live forty years.")}</w:footnote>` });
  expect((await read("a.docx", file)).leftOut).toEqual(["4 words that could not be read"]);
});

it("a comment on a heading stays in its own chapter", async () => {
  const heading = h1(`<w:commentRangeStart w:id="0"/>${run("Chapter 2")}<w:commentRangeEnd w:id="0"/>`);
  const file = docx([h1("Chapter 1"), p(A), heading, p(B)], {
    comments: `<w:comment w:id="0">${p("Name it.")}</w:comment>`,
  });
  const chapters = adopt((await readManuscript(saved("a.docx", file))).manuscript).manuscript!;
  expect(chapters.map(({ children }) => children![0]!.comments!.length)).toEqual([0, 1]);
});

describe("Markdown", () => {
  it.each([
    ["Monday: the boats had gone."],
    ["Tom: hi\n\nAnn: hello\n\nTom: bye"],
    ["note: the ford\n\nNobody crossed"],
  ])("keeps %j between two rules as prose", async (text) => {
    const { scenes } = await read("a.md", `---\n${text}\n\n---\n\n${A}`);
    expect(scenes.flat()).toEqual([...text.split("\n\n"), A]);
  });

  it("lists a header's other fields", async () => {
    const found = await read("a.md", `---\nScene date: 1740\ntags:\n  - salt\n\nmood: It is all lost.\n---\n${A}`);
    expect(found).toMatchObject({ scenes: [[A]], leftOut: ["3 header fields"] });
  });

  it("keeps a quotation that is nested 120 deep", async () => {
    expect((await read("a.md", `${A}\n\n${"> ".repeat(120)}${B}`)).scenes).toEqual([[A, `> ${B}`]]);
  });

  it("reads Obsidian's links, comments and the rest", async () => {
    const text = [
      "[[People/Odile Marsh|Odile]] went to [[Places/Lode#Ford]] ==alone==.%%too *sad*?%% ^a1b2",
      "%%\nThe mule dies.\n\n# Not a heading\n%%",
      "![[map.png|300]]",
      "> [!quote] A sign\n> No carts.^[Ever.]",
      "It was 5% salt and 95% sand.",
    ];
    expect(await read("a.md", text.join("\n\n"))).toMatchObject({
      scenes: [["Odile went to Lode {alone.}", "> A sign", "> No carts.", "It was 5% salt and 95% sand."]],
      comments: [": too *sad*?", ": The mule dies.\n# Not a heading"],
      notes: { Footnotes: ["«1. After “No carts.”»", "Ever."] },
      leftOut: ["1 picture"],
    });
  });
});

describe("Longform", () => {
  const index =
    "---\nlongform:\n  format: scenes\n  title: Salt\n  sceneFolder: text\n  scenes:\n    - Out\n    - - Ford\n    - Lost\n    - 1740\n---\n";
  const files = {
    "Book.md": index,
    "text/Out.md": A,
    "text/Ford.md": B,
    "text/1740.md": C,
    "text/Ideas.md": "A heron came.",
  };
  const expected = {
    title: "Salt",
    headings: ["Out", "1740"],
    scenes: [[A], [B], [C]],
    notes: { Ideas: ["A heron came."] },
  };

  it("follows its index, and keeps other notes as notes", async () => {
    expect(await read("vault", files)).toMatchObject({
      ...expected,
      leftOut: expect.arrayContaining(["1 missing scene file"]),
    });
  });

  it("can be chosen by its index", async () => {
    const { manuscript } = await readManuscript(`${saved("vault", files)}/Book.md`);
    expect(manuscript.sections.map(({ title }) => title)).toEqual(["Out", "1740", "Ideas"]);
  });
});

it.each([
  ["Chapter 2.txt", [A, "Keeper of the Pans", B, "Office Notice", C, "The Salt Master", A].join("\n\n")],
  ["02 Back.txt", [A, "Keeper of the Pans", B, "Office Notice", C, "The Salt Master", A].join("\n\n")],
  ["Chapter 2.md", [A, "## A Letter", B, "## A Reply", C].join("\n\n")],
])("a folder's %s is one chapter, whatever lines stand out in it", async (name, text) => {
  expect((await read("Salt", { "01 Out.txt": A, [name]: text })).headings).toHaveLength(2);
});

describe("novelWriter", () => {
  const tree: [handle: string, parent: string, kind: string, layout?: string, active?: string][] = [
    ["novel", "None", "NOVEL"],
    ["title", "novel", "NOVEL", "DOCUMENT"],
    ["out", "novel", "NOVEL", "DOCUMENT"],
    ["ford", "out", "NOVEL", "DOCUMENT"],
    ["cut", "out", "NOVEL", "DOCUMENT", "no"],
    ["cast", "None", "CHARACTER"],
    ["Odile", "cast", "CHARACTER", "NOTE"],
    ["trash", "None", "TRASH"],
    ["old", "trash", "NOVEL", "DOCUMENT"],
  ];
  const newer = tree.map(
    ([handle, parent, kind, layout, active = "yes"], order) =>
      `<item handle="${handle}" parent="${parent}" order="${order}" class="${kind}" layout="${layout}"><name active="${active}">${handle}</name></item>`,
  );
  const older = tree.map(
    ([handle, parent, kind, layout, active], order) =>
      `<item handle="${handle}" parent="${parent}" order="${order}"><name>${handle}</name><class>${kind}</class><layout>${layout}</layout><exported>${active ? "False" : "True"}</exported></item>`,
  );
  const texts = {
    title: "#! Salt\n\n>> By O. Marsh <<",
    out: `## Going Out\n\n%Synopsis: They leave.\n\n${A}`,
    ford: "### Ford\n@pov: Odile\n\n<O> _knew_ the **ford**, ~~badly~~ [i]un[/i]like him.[footnote:a1]\n% Too soon?\n\n%Footnote.a1: At Lode.\n\n####\n\n> Salt,\n> and sea. <",
    cut: `### Cut\n\n${C}`,
    Odile: "# Odile\n\nCounts things.",
    old: B,
  };

  it.each([
    ["md", newer, '+++\nname = "x"\n+++\n'],
    ["nwd", older, "%%~name: x\n%%~kind: NOVEL/DOCUMENT\n"],
  ])("is read from .%s files", async (extension, items, header) => {
    const files = {
      "nwProject.nwx": `<novelWriterXML><project><name>Salt</name><author>O. Marsh</author></project>
        <settings><autoReplace><entry key="O">Odile</entry></autoReplace></settings><content>${items.toReversed().join("")}</content></novelWriterXML>`,
      ...Object.fromEntries(
        Object.entries(texts).map(([handle, text]) => [`content/${handle}.${extension}`, header + text]),
      ),
    };
    expect(await read("book", files)).toEqual({
      title: "Salt",
      author: "O. Marsh",
      headings: ["Going Out"],
      scenes: [[A], ["Odile ‹knew› the «ford», ‹un›like {him.}", "~", "> Salt,\nand sea."], [C]],
      comments: [": Too soon?"],
      notes: {
        title: ["«Salt»", "By O. Marsh"],
        Odile: ["Counts things."],
        Footnotes: ["«1. After “knew the ford, unlike him.”»", "At Lode."],
      },
      leftOut: ["1 tag line", "1 struck passage", "1 trashed item"],
    });
    const { manuscript } = await readManuscript(`${saved("book", files)}/nwProject.nwx`);
    expect(manuscript.sections[0]).toMatchObject({
      synopsis: "They leave.",
      scenes: [{}, { title: "Ford" }, { leftOut: true }],
    });
  });
});
