/** Each kind of thing that real files hold, in every format that can hold it. */
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { A, B, C, docx, epub, fodt, h1, p, read, rtf, run, styled, zip } from "./files";

type Files = [name: string, content: string | Uint8Array][];
const r = String.raw;

const tp = (text = "", style = "") => `<text:p text:style-name="${style}">${text}</text:p>`;
const span = (text: string) => `<text:span text:style-name="S">${text}</text:span>`;
const textStyle = (properties: string) =>
  `<style:style style:name="S" style:family="text"><style:text-properties ${properties}/></style:style>`;
const paragraphStyle = (properties: string) =>
  `<style:style style:name="S" style:family="paragraph"><style:paragraph-properties ${properties}/></style:style>`;

/** Reads each file, and expects the same of all. */
function each(name: string, files: Files, expected: object) {
  it.each(files)(`${name} (%s, %#)`, async (file, content) =>
    expect(await read(file, content)).toMatchObject(expected),
  );
}

describe("a border", () => {
  const word = (border: string) => docx([p(A), p("", `<w:pBdr>${border}</w:pBdr>`), p(B), p(), p(C)]);
  const open = (border: string) => fodt(tp(A) + tp("", "S") + tp(B) + tp() + tp(C), paragraphStyle(border));
  const rich = (border: string) => rtf(r`${A}\par\pard${border}\par\pard ${B}\par\par ${C}\par`);
  each(
    "of no line, or round a box, is no scene break",
    [
      ["a.docx", word('<w:bottom w:val="nil"/>')],
      ["a.docx", word('<w:bottom w:val="none"/>')],
      ["a.docx", word('<w:left w:val="single"/><w:bottom w:val="single"/>')],
      ["a.fodt", open('fo:border-bottom="none"')],
      ["a.rtf", rich(r`\brdrb\brdrnone`)],
    ],
    { scenes: [[A, B, C]] },
  );
  each(
    "under an empty line is one",
    [
      ["a.docx", word('<w:bottom w:val="single"/>')],
      ["a.fodt", open('fo:border-bottom="0.5pt solid #000"')],
      ["a.rtf", rich(r`\brdrb\brdrs`)],
    ],
    { scenes: [[A], [B, C]] },
  );
});

describe("a drop cap", () => {
  const rest = A.slice(1);
  const frame = '<w:framePr w:dropCap="drop"/>';
  each(
    "joins its word",
    [
      ["a.docx", docx([p(run("T", "<w:b/>"), frame), p(rest)])],
      ["a.docx", docx([p(`<w:r><w:drawing><wp:docPr descr="T"/></w:drawing></w:r>${run(rest)}`)])],
      ["a.rtf", rtf(r`\pard\dropcapli3\dropcapt1{\fs110 T}\par\pard ${rest}\par`)],
      ["a.fodt", fodt(tp(`<draw:frame><draw:text-box>${tp("T")}</draw:text-box></draw:frame>${rest}`))],
      ["a.html", `<div style="float:left"><p>T</p></div>\n<p>\n${rest}</p>`],
      ["a.html", `<p><span style="float:left;display:block">T</span>${rest}</p>`],
      ["a.html", `<div><img alt="T"></div><p>${A}</p>`],
      ["a.epub", epub({ "a.xhtml": `<p><img alt="T"/>${rest}</p>` })],
      ["a.md", `![T](t.png)${rest}`],
      ["a.txt", `T\n\n${rest}`],
    ],
    { scenes: [[A]] },
  );
  each(
    "that is a word keeps its space",
    [
      ["a.docx", docx([p("“I", frame), p(run(" ") + run("had a mule.”"))])],
      ["a.html", '<p><img alt="“I"> had a mule.”</p>'],
    ],
    { scenes: [["“I had a mule.”"]] },
  );
});

it("finds Word's main part and its styles wherever the relationships say", async () => {
  const links = (type: string, target: string) =>
    `<Relationships><Relationship Type="x/${type}" Target="${target}"/></Relationships>`;
  const file = zip({
    "_rels/.rels": links("officeDocument", "/word/Document22.xml"),
    "word/_rels/document22.xml.rels": links("styles", "styles2.xml"),
    "word/document22.xml": `<w:body>${styled("x", "Going out")}${p(A)}${styled("x", "Coming back")}${p(B)}</w:body>`,
    "word/styles2.xml": '<w:style w:styleId="x"><w:name w:val="heading 1"/></w:style>',
  });
  expect((await read("a.docx", file)).headings).toEqual(["Going out", "Coming back"]);
});

describe("one large heading", () => {
  const h2 = (text: string) => styled("Heading2", text);
  const book = { title: "Salt", headings: ["Out", "Ford", "Back"] };
  each(
    "does not set the chapters' level",
    [
      ["a.md", `# Salt\n### Out\n${A}\n### Ford\n${B}\n### Back\n${C}\n## THE END`],
      ["a.md", `# Salt\n## Out\n${A}\n## Ford\n${B}\n## Back\n${C}\n# Fin\n# Acknowledgements\nTo the mules.`],
      ["a.html", `<h1>Salt</h1><h2>Out</h2>${A}<h1>ROAD CLOSED</h1>${B}<h2>Ford</h2>${B}<h2>Back</h2>${C}`],
      ["a.docx", docx([styled("Title", "Salt"), h2("Out"), p(A), h2("Ford"), h1("No Carts"), p(B), h2("Back"), p(C)])],
    ],
    book,
  );
  each(
    "is a chapter among chapters with subheadings",
    [["a.md", `# Salt\n## Out\n### Dawn\n${A}\n### Noon\n${B}\n### Dusk\n${C}\n## The End\n${A}`]],
    { headings: ["Out", "The End"] },
  );
});

describe("words that do not show, or are struck out,", () => {
  const [before, cut, after] = ["Odile was ", "very angry ", "calm."];
  const word = (marks: string, styles = "") => docx([p(run(before) + run(cut, marks) + run(after))], { styles });
  const open = (properties: string) => fodt(tp(before + span(cut) + after), textStyle(properties));
  const inStyle = (marks: string) =>
    word('<w:rStyle w:val="x"/>', `<w:style w:styleId="x"><w:rPr>${marks}</w:rPr></w:style>`);
  each(
    "are listed as struck",
    [
      ["a.docx", word("<w:strike/>")],
      ["a.docx", inStyle("<w:dstrike/>")],
      ["a.fodt", open('style:text-line-through-style="solid"')],
      ["a.rtf", rtf(r`${before}\strike ${cut}\strike0 ${after}`)],
      ["a.html", `<style>.c{text-decoration:line-through}</style><p>${before}<span class=c>${cut}</span>${after}`],
      ["a.epub", epub({ a: `<p>${before}<s>${cut}</s>${after}</p>` })],
      ["a.md", `${before}~~very *angry*~~ ${after}`],
      ["a.md", `${before}{~~very angry~>calm~~}.`],
    ],
    { scenes: [[before + after]], leftOut: ["1 struck passage"] },
  );
  each(
    "are listed as hidden",
    [
      ["a.docx", inStyle("<w:vanish/>")],
      ["a.fodt", open('text:display="none"')],
      ["a.fodt", fodt(`${tp(before + after)}<text:section text:display="none">${tp(cut)}</text:section>`)],
      ["a.rtf", rtf(r`${before}{\v ${cut}}${after}`)],
      ["a.html", `<p>${before}<span style="visibility:hidden">${cut}</span>${after}`],
      ["a.html", `<p>${before}${after}</p><div hidden><p>${cut}</p></div>`],
    ],
    { scenes: [[before + after]], leftOut: ["1 hidden passage"] },
  );
  it("leave no blank line that could be taken for a scene break", async () => {
    const body = [A, B, C, A, B, C].map((text) => p(text)).toSpliced(3, 0, p(run(cut, "<w:strike/>")));
    expect((await read("a.docx", docx([...body, p(A)]))).scenes).toHaveLength(1);
  });
});

each(
  "a deletion that a flat file leaves in place is not read",
  [
    [
      "a.fodt",
      fodt(`<text:tracked-changes><text:changed-region text:id="d"><text:deletion/></text:changed-region></text:tracked-changes>
    ${tp('She <text:change-start text:change-id="d"/>left.')}${tp('He <text:change-end text:change-id="d"/>stayed.')}`),
    ],
  ],
  { scenes: [["She stayed."]], leftOut: ["1 tracked deletion"] },
);

describe("a sign", () => {
  const font = (name: string) => `<w:rFonts w:ascii="${name}"/>`;
  const line = (dash: string, smile: string) => docx([p(run("Wait") + dash + run("no ") + smile)]);
  each(
    "in a symbol font becomes the real character",
    [
      [
        "a.docx",
        line(
          '<w:r><w:sym w:font="Symbol" w:char="F0BE"/></w:r>',
          '<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>',
        ),
      ],
      ["a.docx", line(run("\uf0be", font("Symbol")), run("J", font("Wingdings")))],
      ["a.rtf", rtf(r`Wait{\f1\'be}no {\f2\u-4022?}`)],
      ["a.rtf", rtf(r`Wait{\field{\*\fldinst SYMBOL 190 \\f "Symbol"}{\fldrslt\f1}}no {\f2 J}`)],
      ["a.fodt", fodt(tp(`Wait${span("\uf0be")}no ☺`), textStyle('style:font-name="Symbol"'))],
      ["a.html", '<p>Wait<font face="Symbol">¾</font>no <span style="font-family:Wingdings">J</span>'],
    ],
    { scenes: [["Wait—no ☺"]] },
  );
  const choice = (xml: string) =>
    `<w:r><mc:AlternateContent><mc:Choice>${xml}</mc:Choice><mc:Fallback><w:t>😊</w:t></mc:Fallback></mc:AlternateContent></w:r>`;
  each(
    "that is an emoji stays",
    [
      ["a.docx", docx([p(run("She sent ") + choice('<w16se:symEx w16se:char="1F60A"/>') + run("."))])],
      ["a.docx", docx([p(run("She sent ") + choice("<w99:new/>") + run("."))])],
      ["a.rtf", rtf(r`She sent {\u-10179?}{\u-8694?}.`)],
      ["a.html", '<p>She sent <img alt="😊">.'],
    ],
    { scenes: [["She sent 😊."]], leftOut: [] },
  );
});

describe("a declared encoding", () => {
  const text = "Paweł went to Łódź.";
  const legacy = (content: string) => iconv.encode(content, "iso-8859-2");
  const declaration = '<?xml version="1.0" encoding="ISO-8859-2"?>';
  each(
    "is used, unless the file has since been saved as Unicode",
    [
      ["a.html", legacy(`<meta charset="latin2"><p>${text}`)],
      ["a.html", `<meta charset="latin2"><p>${text}`],
      ["a.xhtml", legacy(`${declaration}<p>${text}</p>`)],
      ["a.epub", epub({ a: "" }, { "b/a": legacy(`${declaration}<p>${text}</p>`) })],
      ["a.fodt", legacy(declaration + fodt(tp(text)))],
      ["a.rtf", r`{\rtf1\ansi\deff0{\fonttbl{\f0\fcharset238 Times;}}Pawe\'b3 went to \'a3\'f3d\'9f.}`],
    ],
    { scenes: [[text]] },
  );
});

each(
  "a rule right under a sentence is a scene break",
  [
    ["a.md", `${A} Why?\n---\n${B}`],
    ["a.md", `${A} Why?\n======  \n${B}`],
    ["a.md", `${A.replace(" to watch", "\nto watch")}\nWhy?\n-----\n${B}`],
    ["a.txt", `${A} Why?\n${"-".repeat(140)}\n${B}`],
  ],
  { scenes: [[`${A} Why?`], [B]] },
);

describe("a table", () => {
  const rows = (row: (cells: string) => string, cell: (text: string) => string) =>
    row(cell("Flour") + cell("") + cell("2 lb")) + row(cell("Salt") + cell("1 oz"));
  const word = `<w:tbl>${rows(
    (x) => `<w:tr>${x}</w:tr>`,
    (x) => `<w:tc>${p(x)}</w:tc>`,
  )}</w:tbl>`;
  const open = rows(
    (x) => `<table:table-row>${x}</table:table-row>`,
    (x) => `<table:table-cell>${tp(x)}</table:table-cell>`,
  );
  const nested = rows(
    (x) => r`${x}{\*\nesttableprops\nestrow}{\nonesttables\par}`,
    (x) => r`\pard\intbl\itap2 ${x}\nestcell `,
  );
  each(
    "gives a line for each row",
    [
      ["a.docx", docx([p(A), word, p(B)])],
      ["a.docx", docx([p(A), `<w:tbl><w:tr><w:tc>${word}${p()}</w:tc></w:tr></w:tbl>`, p(B)])],
      ["a.fodt", fodt(`${tp(A)}<table:table>${open}</table:table>${tp(B)}`)],
      [
        "a.rtf",
        rtf(
          r`${A}\par${rows(
            (x) => r`\trowd${x}\row`,
            (x) => r`\pard\intbl ${x}\cell`,
          )}\pard ${B}`,
        ),
      ],
      ["a.rtf", rtf(r`${A}\par${nested}\pard\intbl\cell\row\pard ${B}`)],
      [
        "a.html",
        `<p>${A}</p><table>${rows(
          (x) => `<tr>${x}</tr>`,
          (x) => `<td>${x}</td>`,
        )}</table><p>${B}`,
      ],
      ["a.md", `${A}\n\n| Flour | 2 lb |\n| - | - |\n| Salt | 1 oz |\n\n${B}`],
    ],
    { scenes: [[A, "Flour | 2 lb", "Salt | 1 oz", B]] },
  );
});

describe("a link", () => {
  const url = "https://example.org/map";
  const field = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const instruction = `<w:r><w:instrText>HYPERLINK "${url}"</w:instrText></w:r>`;
  each(
    "says where it leads",
    [
      [
        "a.docx",
        zip({
          "word/document.xml": `<w:body>${p(`${run("See ")}<w:hyperlink r:id="a">${run("the map")}</w:hyperlink>${run(".")}`)}</w:body>`,
          "word/_rels/document.xml.rels": `<Relationship Id="a" Target="${url}"/>`,
        }),
      ],
      [
        "a.docx",
        docx([
          p(run("See ") + field("begin") + instruction + field("separate") + run("the map") + field("end") + run(".")),
        ]),
      ],
      ["a.fodt", fodt(tp(`See <text:a xlink:href="${url}">the map</text:a>.`))],
      ["a.rtf", rtf(r`See {\field{\*\fldinst{HYPERLINK "${url}"}}{\fldrslt the map}}.`)],
      ["a.md", `See [the](#top) [map](${url}).`],
    ],
    { scenes: [[`See the map (${url}).`]], leftOut: [] },
  );
  each("does so only once", [["a.md", `See <${url}>.`]], { scenes: [[`See ${url}.`]] });
});

describe("a paragraph that is set in", () => {
  const files = (hang: number): Files => [
    ["a.docx", docx([p(A), p(B, `<w:ind w:left="720" w:hanging="${hang * 20}"/>`), p(C)])],
    ["a.fodt", fodt(tp(A) + tp(B, "S") + tp(C), paragraphStyle(`fo:margin-left="36pt" fo:text-indent="-${hang}pt"`))],
    ["a.rtf", rtf(r`${A}\par\li720\fi-${hang * 20} ${B}\par\pard ${C}`)],
    ["a.html", `<p>${A}<p style="margin-left:36pt;text-indent:-${hang}pt">${B}<p>${C}`],
  ];
  each("is a quotation", files(0), { scenes: [[A, `> ${B}`, C]] });
  each("is none if it hangs", files(18), { scenes: [[A, B, C]] });
});

describe("numbers that a program works out", () => {
  const list = (text: string, more = "") =>
    `<text:list text:style-name="L" ${more}><text:list-item>${tp(text)}</text:list-item></text:list>`;
  const item = (text: string) => p(text, '<w:numPr><w:numId w:val="1"/></w:numPr>');
  const numbering = `<w:abstractNum w:abstractNumId="0"><w:lvl><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="2"/></w:lvlOverride></w:num>`;
  const style = `<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="a" style:num-suffix="." text:start-value="2"/></text:list-style>`;
  each(
    "stay on a list",
    [
      ["a.docx", docx([p(A), item("Rope"), item("Salt")], { numbering })],
      ["a.fodt", fodt(tp(A) + list("Rope") + list("Salt", 'text:continue-numbering="true"'), style)],
      ["a.html", `<p>${A}</p><ol type=a start=2><li>Rope<li>Salt</ol>`],
    ],
    { scenes: [[A, "b. Rope", "c. Salt"]] },
  );
  each(
    "do not make a contents list of one",
    [["a.md", `# Chapter 1\nShe packed.\n\n1. Rope\n2. Salt\n\n# Chapter 2\n${A}`]],
    {
      scenes: [["She packed.", "1. Rope", "2. Salt"], [A]],
    },
  );
  const outline = `<text:outline-style><text:outline-level-style text:level="1" style:num-prefix="Chapter " style:num-format="I"/></text:outline-style>`;
  const headings = `<text:h text:is-list-header="true">Prologue</text:h>${tp(A)}<text:h/>${tp(B)}<text:h>Home</text:h>${tp(C)}`;
  each("stay on headings", [["a.fodt", fodt(headings, outline)]], {
    headings: ["Prologue", "Chapter I", "Chapter II Home"],
  });
});

each(
  "a program's name for an author or a title is neither",
  [
    [
      "a.docx",
      zip({
        "word/document.xml": `<w:body>${p(A)}</w:body>`,
        "docProps/core.xml": "<c><dc:title>Word Document</dc:title><dc:creator>Windows User</dc:creator></c>",
      }),
    ],
    ["a.fodt", fodt(tp(A), "", "<meta:initial-creator>Administrator</meta:initial-creator>")],
    ["a.rtf", rtf(A, r`{\info{\author Microsoft Office User}}`)],
    ["a.html", `<title>Untitled Document</title><meta name=author content=Owner><p>${A}`],
  ],
  { title: "a", author: "" },
);
