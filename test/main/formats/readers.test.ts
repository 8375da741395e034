import { describe, expect, it } from "vitest";
import { adopt, readManuscript } from "../../../src/main/formats";
import { A, B, C, docx, epub, h1, p, read, run, saved, styled, zip } from "./files";

describe("Word", () => {
  it("accepts tracked changes, moves and joined paragraphs", async () => {
    const body = [
      p(
        `${run("She counted ")}<w:del><w:r><w:delText>ten</w:delText></w:r></w:del><w:ins>${run("eleven ")}</w:ins>`,
        "<w:rPr><w:del/></w:rPr>",
      ),
      p(`${run("carts.")}<w:moveFrom>${run(" It rained.")}</w:moveFrom>`),
      p(`<w:moveTo>${run("It rained.")}</w:moveTo>${run(" Secret.", "<w:vanish/>")}`),
    ];
    expect(await read("a.docx", docx(body))).toMatchObject({
      scenes: [["She counted eleven carts.", "It rained."]],
      leftOut: ["2 tracked deletions", "1 hidden passage"],
    });
  });

  it("adds up italics from styles and from direct formatting", async () => {
    const styles = `<w:style w:styleId="Dream"><w:name w:val="Dream"/><w:rPr><w:i/></w:rPr></w:style>
      <w:style w:styleId="Ship"><w:basedOn w:val="Dream"/></w:style>`;
    const ship = run("Heron", '<w:rStyle w:val="Ship"/>');
    const body = [
      p(run("The ") + ship + run(" sank.", "<w:b/>")),
      styled("Dream", run("The ") + ship + run(" rose.", '<w:i w:val="false"/>')),
    ];
    expect((await read("a.docx", docx(body, { styles }))).scenes).toEqual([
      ["The ‹Heron›« sank.»", "‹The ›Heron rose."],
    ]);
  });

  it("reads a typescript's underlining as italics, and a set-in paragraph as a quotation", async () => {
    const body = [
      p(run("She ") + run("knew", '<w:u w:val="single"/>') + run(".")),
      p(A),
      p(B, '<w:ind w:left="720"/>'),
      styled("Quote", C),
    ];
    expect((await read("a.docx", docx(body))).scenes).toEqual([["She ‹knew›.", A, `> ${B}`, `> ${C}`]]);
  });

  it("anchors comments, keeps footnotes, and says what it left out", async () => {
    const mark = (name: string, id: number) => `<w:${name} w:id="${id}"/>`;
    const body = [
      p(run("Odile counted ") + mark("commentRangeStart", 0) + run("eleven.")),
      p(
        `${run("Then")}${mark("commentRangeEnd", 0)}<w:r>${mark("commentReference", 0)}</w:r>${run(" she slept")}<w:r>${mark("commentReference", 1)}${mark("footnoteReference", 2)}<w:drawing/></w:r>${run(".")}`,
      ),
    ];
    const comments = ["Twelve?", "Nice."]
      .map((text, id) => `<w:comment w:id="${id}" w:author="Ed">${p(text)}</w:comment>`)
      .join("");
    expect(
      await read("a.docx", docx(body, { comments, footnotes: `<w:footnote w:id="2">${p("Badly.")}</w:footnote>` })),
    ).toMatchObject({
      scenes: [["Odile counted {eleven.}", "{Then} she {slept}."]],
      comments: ["Ed: Twelve?", "Ed: Nice."],
      notes: { Footnotes: ["«1. After “Then she slept”»", "Badly."] },
      leftOut: ["1 picture"],
    });
  });

  it("keeps a comment that was made on a heading", async () => {
    const heading = h1(`<w:commentRangeStart w:id="0"/>${run("Chapter 1")}<w:commentRangeEnd w:id="0"/>`);
    const { manuscript } = await readManuscript(
      saved("a.docx", docx([heading, p(A)], { comments: `<w:comment w:id="0">${p("Name it.")}</w:comment>` })),
    );
    expect(adopt(manuscript).manuscript![0]!.children![0]!.comments).toMatchObject([{ text: "Name it." }]);
  });

  it("shows the chapter numbers that Word works out", async () => {
    const numbering = `<w:abstractNum w:abstractNumId="0"><w:lvl><w:numFmt w:val="cardinalText"/><w:lvlText w:val="Chapter %1"/></w:lvl></w:abstractNum>
      <w:num w:numId="4"><w:abstractNumId w:val="0"/></w:num>`;
    const heading = (title: string) => styled("berschrift1", title, '<w:numPr><w:numId w:val="4"/></w:numPr>');
    expect((await read("a.docx", docx([heading(""), p(A), heading("Home"), p(B)], { numbering }))).headings).toEqual([
      "Chapter One",
      "Chapter Two Home",
    ]);
  });

  it("reads tables, links and text boxes once each", async () => {
    const box = `<w:txbxContent>${p(C)}</w:txbxContent>`;
    const drawing = `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
    const body = [
      `<w:tbl><w:tr><w:tc>${p(A)}</w:tc></w:tr></w:tbl>`,
      p(`<w:hyperlink>${run(B, "<w:u/>")}</w:hyperlink>${drawing}`),
    ];
    expect((await read("a.docx", docx(body))).scenes).toEqual([[A, B, C]]);
  });
});

describe("OpenDocument", () => {
  it("reads styles, spaces, notes, comments and tracked changes", async () => {
    const content = `<office:document-content><office:automatic-styles>
      <style:style style:name="T1" style:family="text" style:parent-style-name="Emphasis"/></office:automatic-styles><office:body><office:text>
      <text:tracked-changes><text:deletion><text:p>Gone.</text:p></text:deletion></text:tracked-changes>
      <text:h text:outline-level="1">Chapter 1</text:h>
      <text:p>She<text:s/><text:span text:style-name="T1">knew</text:span><text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>How?</text:p></text:note-body></text:note>
      <office:annotation office:name="a"><dc:creator>Ed</dc:creator><text:p>Vague.</text:p></office:annotation>it all<office:annotation-end office:name="a"/>.</text:p>
      <text:p text:style-name="Quotations">Salt,<text:line-break/>and sea.</text:p></office:text></office:body></office:document-content>`;
    const styles =
      '<s><style:style style:name="Emphasis" style:family="text"><style:text-properties fo:font-style="italic"/></style:style></s>';
    expect(await read("a.odt", zip({ "content.xml": content, "styles.xml": styles }))).toMatchObject({
      headings: ["Chapter 1"],
      scenes: [["She ‹knew› {it all}.", "> Salt,\nand sea."]],
      comments: ["Ed: Vague."],
      notes: { Footnotes: ["«1. After “She knew”»", "How?"] },
    });
  });
});

describe("RTF", () => {
  const rtf = (body: string) =>
    read("a.rtf", String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Times;}{\f1\fcharset204 Times Cyr;}}${body}}`);

  it("reads every way of writing a character", async () => {
    const { scenes } = await rtf(
      String.raw`Caf\'e9 {\f1\'f1\'ee\'eb\'fc} \u345?ek {\uc2\u8212\'97\'97}\uc0\u-10179\u-8704 \{a\\b\}\~c\rquote s.`,
    );
    expect(scenes).toEqual([["Café соль řek —😀{a\\b}\u00a0c’s."]]);
  });

  it("keeps emphasis, comments and footnotes, and drops deletions and pictures", async () => {
    const body = String.raw`{\header Page\par}She {\deleted never }\i knew\i0  {\*\atrfstart 7}it{\*\atrfend 7}{\*\atnauthor Ed}{\*\annotation{\*\atnref 7}What?}
{\footnote\pard\plain Not all.}{\*\shppict{\pict\bin2 }} 00}}{\nonshppict{\pict 00}}.\par`;
    expect(await rtf(body)).toMatchObject({
      scenes: [["She ‹knew› {it}."]],
      comments: ["Ed: What?"],
      notes: { Footnotes: ["«1. After “She knew it”»", "Not all."] },
      leftOut: ["1 tracked deletion", "1 picture"],
    });
  });

  it("is known by its content when it is called .doc", async () => {
    expect((await read("a.doc", String.raw`{\rtf1 ${A}}`)).scenes).toEqual([[A]]);
  });
});

describe("HTML", () => {
  it("reads emphasis from tags and from CSS, and no scripts", async () => {
    const html = `<style>.a{font-style:italic} .a .b{font-style:normal} span.c{font:bold 1em serif}</style><script>no()</script>
      <b style="font-weight:normal"><p>She <span class=a>saw the <i class=b>Heron</i></span> <span class="x c">sink</span><del> slowly</del>.<img src=x></p></b>`;
    expect(await read("a.html", html)).toMatchObject({
      scenes: [["She ‹saw the ›Heron «sink»."]],
      leftOut: ["1 struck passage", "1 picture"],
    });
  });

  it("reads Word's web page", async () => {
    const html = `<p class=MsoTitle>Salt<o:p></o:p></p><h1>Out</h1><p class=MsoNormal><![if !supportEmptyParas]>${A}<![endif]><a href="#_ftn1" name="_ftnref1">[1]</a></p>
      <br clear=all style='page-break-before:always'><h1>Back</h1><p class=MsoQuote>${B}</p>
      <div><hr size=1><div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> Or twelve.</p></div></div>`;
    const found = await read("a.htm", html);
    expect(found).toMatchObject({ title: "Salt", headings: ["Out", "Back"], scenes: [[A], [`> ${B}`]] });
    expect(found.notes.Footnotes).toContain("Or twelve.");
  });
});

describe("Markdown", () => {
  it("keeps what only looks like markup", async () => {
    const lines = [
      "Someone wrote <keep dry> and <a warning>.",
      "- Who is it? she asked.",
      "1740. That was the year.",
      `\t${A}`,
      "[Later]: nothing",
      "<!-- an arrow, and no remark",
      "The end of it.",
    ];
    expect((await read("a.md", lines.join("\n\n"))).scenes).toEqual([lines.map((line) => line.trim())]);
  });

  it("keeps a footnote that nothing cites, and a sentence above a rule", async () => {
    expect((await read("a.md", `She left.\n---\n${A}\n\n[^1]: ${B}`)).scenes).toEqual([["She left."], [A, B]]);
  });

  it("reads a header, footnotes and inline HTML", async () => {
    const found = await read(
      "a.md",
      "---\ntitle: Salt: A Novel\nauthor: [O. Marsh]\n---\n# Out\n\nShe <i>knew</i>.[^1]\n\n[^1]: Not all.",
    );
    expect(found).toMatchObject({
      title: "Salt: A Novel",
      author: "O. Marsh",
      headings: ["Out"],
      scenes: [["She ‹knew›."]],
    });
    expect(found.notes.Footnotes).toEqual(["«1. After “She knew.”»", "Not all."]);
  });
});

describe("EPUB", () => {
  it("follows the spine, and its style sheets", async () => {
    const pages = {
      "t.xhtml": '<section epub:type="copyright-page"><h2>Rights</h2><p>None.</p></section>',
      "z 1.xhtml": `<h2><span class="n">Chapter 1</span><span class="n">Out</span></h2><p class="it">${A}</p><p class="scene-break">x</p><p>${B}</p>`,
      "a.xhtml": `<hgroup><h2>II</h2><p>Back</p></hgroup><p>${C}</p>`,
    };
    expect(
      await read("a.epub", epub(pages, { "b/style.css": ".it { font-style: italic } .n { display: block }" })),
    ).toMatchObject({
      title: "Salt",
      headings: ["Chapter 1: Out", "II: Back"],
      scenes: [[`‹${A}›`], [B], [C]],
    });
  });

  it("does not take a program's placeholder for a heading", async () => {
    const ncx = '<ncx><navPoint><navLabel>Section 1</navLabel><content src="a"/></navPoint></ncx>';
    const found = await read("a.epub", epub({ a: `<p>One</p><p>${A}</p><p>Two</p><p>${B}</p>` }, { "b/toc.ncx": ncx }));
    expect(found.headings).toEqual(["One", "Two"]);
  });

  it("takes headings from its contents where the pages have none", async () => {
    const labels = { c: "Copyright", a: "Going out", b: "Coming back" };
    const points = Object.entries(labels).map(
      ([src, label]) => `<navPoint><navLabel><text>${label}</text></navLabel><content src="${src}"/></navPoint>`,
    );
    const pages = { c: "<p>All mine.</p>", a: `<p>GOING OUT</p><p>${A}</p>`, a2: `<p>${B}</p>`, b: `<p>${C}</p>` };
    const found = await read("a.epub", epub(pages, { "b/toc.ncx": `<ncx>${points.join("")}</ncx>` }));
    expect(found).toMatchObject({
      headings: ["Going out", "Coming back"],
      scenes: [[A, B], [C]],
      notes: { Copyright: ["All mine."] },
    });
  });
});

describe("Scrivener", () => {
  const item = (id: string, type: string, children = "", compiled = "Yes") =>
    `<BinderItem UUID="${id}" Type="${type}"><Title>${id}</Title><MetaData><IncludeInCompile>${compiled}</IncludeInCompile></MetaData><Children>${children}</Children></BinderItem>`;
  const chapter = item("Out", "Folder", item("Dawn", "Text") + item("Cut", "Text", "", "No"));
  const binder =
    item("Draft", "DraftFolder", item("Spring", "Folder", chapter + item("Back", "Text"))) +
    item("Research", "ResearchFolder", item("Map", "Image") + item("Mules", "Text"));
  const texts = {
    Dawn: String.raw`<$Scr_Ps::0>She {\field{\*\fldinst{HYPERLINK "scrivcmt://K1"}}{\fldrslt knew}}.\{\\Scrv_fn=Not all.\\end_Scrv_fn\}<!$Scr_Ps::0>\par ***\par ${A}`,
    Cut: B,
    Back: C,
    Mules: "Stubborn.",
  };
  const files = {
    "Salt.scrivx": `<ScrivenerProject><Binder>${binder}</Binder></ScrivenerProject>`,
    "Files/Data/Dawn/synopsis.txt": "They leave.",
    "Files/Data/Dawn/content.comments": String.raw`<Comments><Comment ID="K1"><![CDATA[{\rtf1 How?}]]></Comment></Comments>`,
    ...Object.fromEntries(
      Object.entries(texts).map(([id, text]) => [`Files/Data/${id}/content.rtf`, String.raw`{\rtf1 ${text}}`]),
    ),
  };

  it("keeps the binder's shape, cards, comments and research", async () => {
    expect(await read("Salt.scriv", files)).toMatchObject({
      title: "Salt",
      headings: ["[Spring]", "Out", "Back"],
      scenes: [["She {knew}."], [A], [B], [C]],
      comments: [": How?"],
      notes: { Mules: ["Stubborn."], Footnotes: ["«1. After “She knew.”»", "Not all."] },
      leftOut: ["1 research file"],
    });
    const { manuscript } = await readManuscript(`${saved("Salt.scriv", files)}/Salt.scrivx`);
    expect(manuscript.sections[1]!.scenes).toMatchObject([
      { title: "Dawn", synopsis: "They leave." },
      {},
      { leftOut: true },
    ]);
  });

  it("opens a zipped backup", async () => {
    const backup = zip(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [`Salt.scriv/${name}`, content])),
    );
    expect(await read("Salt.bak.zip", backup)).toEqual(await read("Salt.scriv", files));
  });
});

describe("a folder", () => {
  it.each([
    ["Chapter 2", "chapter 9", "Chapter 10"],
    ["Prologue", "Chapter Four", "Chapter Eleven"],
    ["IV", "IX", "Epilogue"],
  ])("puts %s, %s and %s in order", async (...headings) => {
    const files = Object.fromEntries(headings.map((name, at) => [`${name}.txt`, [A, B, C][at]!]));
    const found = await read("Salt", { ...files, ".DS_Store": "x", "~$lock.docx": "x", "map.png": "x" });
    expect(found).toMatchObject({ title: "Salt", headings, scenes: [[A], [B], [C]], leftOut: ["1 other file"] });
  });

  it("takes a file's own heading before its name, in any format", async () => {
    const files = { "1.md": `# Going out\n\n${A}`, "2 The Ford.docx": docx([p(B)]), "10.txt": `Chapter 3\n\n${C}` };
    expect((await read("Salt", files)).headings).toEqual(["Going out", "The Ford", "Chapter 3"]);
  });

  it("makes a chapter of each folder of scenes", async () => {
    const found = await read("Salt", { "01 Out/1.md": A, "01 Out/2.md": B, "02 Back/1.md": C });
    expect(found).toMatchObject({ headings: ["Out", "Back"], scenes: [[A], [B], [C]] });
  });
});
