/** Paragraphs as WordprocessingML, with their comments and their tracked changes. */
import type { Comment } from "../../../shared/project";
import type { Run } from "../../../shared/prose";
import { escapeMarkup } from "../markup";
import type { WordParagraph, WordRun } from "./tracked";

/** A `w:date` attribute, if the time is known. */
export const dated = (time: string) =>
  Number.isNaN(Date.parse(time)) ? "" : ` w:date="${new Date(time).toISOString().replace(/\.\d+/, "")}"`;

function marksXml({ italic, bold, generated }: Run): string {
  const shade = generated ? '<w:shd w:val="clear" w:color="auto" w:fill="DCE9F5"/>' : "";
  return (bold ? "<w:b/>" : "") + (italic ? "<w:i/>" : "") + shade;
}

/** @param more Further properties. */
export function runXml(run: WordRun, more = ""): string {
  const marks = marksXml(run) + more;
  const tag = run.change === "del" ? "w:delText" : "w:t";
  const open = `<${tag} xml:space="preserve">`;
  const words = escapeMarkup(run.text).replace(
    /[\n\t]/g,
    (sign) => `</${tag}><w:${sign === "\n" ? "br" : "tab"}/>${open}`,
  );
  return `<w:r>${marks && `<w:rPr>${marks}</w:rPr>`}${open}${words}</${tag}></w:r>`;
}

export const paragraphXml = (style: string, runs: string, more = "") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/>${more}</w:pPr>${runs}</w:p>`;

/** Gives a function that puts round a run's XML the start of each comment that begins there, and the end of each that ends. */
function anchoring(paragraphs: WordParagraph[], comments: Comment[]): (run: Run, xml: string) => string {
  const numbers = new Map(comments.map(({ id }, index) => [id, index]));
  const [starts, ends] = [new Map<string, Run>(), new Map<string, Run>()];
  for (const run of paragraphs.flatMap(({ runs }) => runs)) {
    for (const id of run.comments ?? []) {
      if (!starts.has(id)) starts.set(id, run);
      ends.set(id, run);
    }
  }
  return (run, xml) => {
    const at = (edges: Map<string, Run>) =>
      run.comments?.flatMap((id) => (edges.get(id) === run ? (numbers.get(id) ?? []) : [])) ?? [];
    const opened = at(starts).map((id) => `<w:commentRangeStart w:id="${id}"/>`);
    const closed = at(ends).map(
      (id) => `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`,
    );
    return opened.join("") + xml + closed.join("");
  };
}

/** @param author Whose name the tracked changes bear. */
export function paragraphsXml(paragraphs: WordParagraph[], comments: Comment[], author: string): string[] {
  const anchored = anchoring(paragraphs, comments);
  const signature = `w:author="${escapeMarkup(author)}"${dated(new Date().toISOString())}`;
  // Changes are numbered on from the comments, since no two may share an id.
  let id = comments.length;
  const changed = (tag: string, content = "") => `<w:${tag} w:id="${id++}" ${signature}>${content}</w:${tag}>`;

  return paragraphs.map(({ style, runs, newPage, change, wasStyle }) => {
    const written = runs.map((run) => {
      const xml = runXml(run, run.was ? changed("rPrChange", `<w:rPr>${marksXml(run.was)}</w:rPr>`) : "");
      return anchored(run, run.change ? changed(run.change, xml) : xml);
    });
    const properties = [
      newPage ? "<w:pageBreakBefore/>" : "",
      change ? `<w:rPr>${changed(change)}</w:rPr>` : "",
      wasStyle ? changed("pPrChange", `<w:pPr><w:pStyle w:val="${wasStyle}"/></w:pPr>`) : "",
    ];
    return paragraphXml(style, written.join(""), properties.join(""));
  });
}
