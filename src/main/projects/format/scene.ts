/** A scene is two files: its prose in Markdown, which is the truth, and a sidecar with everything else. */
import { Problem } from "../../../shared/problem";
import { Alternative, Comment, type SceneContent, type Waiting } from "../../../shared/project";
import { plainText, type Prose } from "../../../shared/prose";
import { countWords } from "../../../shared/words";
import { failWith, hashOf, jsonOf, type Source, textOf } from "../disk";
import { readMarkdown } from "./read-markdown";
import { type Entry, FORMAT, keepingUnknown, markdownFile, parseVersioned, Sidecar, sidecarFile } from "./schema";
import { applySpans, reanchor, spansOf } from "./spans";
import { writeMarkdown } from "./write-markdown";

export interface Tally {
  words: number;
  generatedWords: number;
}

interface SceneFiles {
  markdown: Buffer;
  json: Buffer | null;
}

export interface StoredScene extends SceneFiles, Tally {
  /** Null when it is missing or damaged. */
  sidecar: Sidecar | null;
  content: SceneContent;
  waiting: Waiting;
  text: string;
  /** A hash of the content, so that new line ends or a new date are no change. */
  version: string;
}

/** A word is Throughline's as long as any of its letters are. */
function tallyOf(prose: Prose): Tally {
  const generated = prose.map(({ runs }) => runs.map((run) => (run.generated ? run.text : " ")).join("")).join(" ");
  const words = countWords(plainText(prose));
  return { words, generatedWords: Math.min(words, countWords(generated)) };
}

export function encodeScene(
  item: Entry,
  content: SceneContent,
  old?: Sidecar | null,
  waiting: Waiting = old?.waiting ?? {},
): SceneFiles & { json: Buffer } {
  const prose = content.prose.map((block) => (block.kind === "break" ? { ...block, runs: [] } : block));
  const spans = spansOf(prose);
  const text = plainText(prose);
  const sidecar: Sidecar = {
    ...old,
    format: FORMAT,
    item,
    ...tallyOf(prose),
    anchor: spans.length > 0 ? { hash: hashOf(text), text } : undefined,
    spans,
    comments: keepingUnknown(old?.comments ?? [], content.comments),
    drafts: keepingUnknown(old?.drafts ?? [], content.drafts),
    waiting: Object.values(waiting).some(Boolean) ? waiting : undefined,
  };
  return { markdown: Buffer.from(writeMarkdown(prose)), json: jsonOf(sidecar) };
}

const damage = (file: string, what: string) => new Problem(`The file ${file} ${what}.`, "damaged");
/** The file itself is bad or gone, as against one that the disk would not give up just now. */
export const isSpoilt = (error: unknown) => error instanceof Problem && error.code === "damaged" && !error.cause;
const RESTORE = "put a good copy there, or restore it from History";

function proseOf(markdown: Buffer, file: string): Prose {
  try {
    if (!markdown.includes(0)) return readMarkdown(textOf(markdown));
  } catch (error) {
    if (error instanceof RangeError) throw damage(file, "nests quotations too deeply: take some of the > marks out");
  }
  throw damage(file, "is damaged or is not UTF-8 text: save it as UTF-8, or restore it from History");
}

/** @param file The Markdown file's name, for the message if it is damaged. */
export function decodeScene({ markdown, json }: SceneFiles, file: string): StoredScene {
  const sidecar = parseVersioned(Sidecar, json);
  if (markdown.length === 0 && sidecar?.words) throw damage(file, `has been emptied: ${RESTORE}`);
  const unmarked = proseOf(markdown, file);
  const text = plainText(unmarked);
  const { anchor, spans = [], comments = [], drafts = [], waiting = {} } = sidecar ?? {};
  const content = {
    prose: applySpans(unmarked, anchor && anchor.hash !== hashOf(text) ? reanchor(spans, anchor.text, text) : spans),
    comments: comments.map((comment) => Comment.parse(comment)),
    drafts: drafts.map((draft) => Alternative.parse(draft)),
  };
  return {
    markdown,
    json,
    sidecar,
    content,
    waiting,
    text,
    version: hashOf(JSON.stringify(content)),
    ...tallyOf(content.prose),
  };
}

const sameBytes = (a: Buffer | null, b: Buffer | null) => (a && b ? a.equals(b) : a === b);

/** Reads the pair of files with this name. If they hold the bytes of `known`, it is returned without parsing. */
export async function readScene(source: Source, name: string, known?: StoredScene): Promise<StoredScene> {
  const read = (file: string) => source.read(file).catch(failWith(`Couldn’t read ${file}`, "damaged"));
  const file = markdownFile(name);
  const markdown = await read(file);
  if (!markdown) throw damage(file, `is missing: ${RESTORE}`);
  const json = await read(sidecarFile(name));
  if (known?.markdown.equals(markdown) && sameBytes(known.json, json)) return known;
  return decodeScene({ markdown, json }, file);
}
