/** A novelWriter project: a tree of items in XML, and a text file for each document. Headings make the structure. */
import { posix } from "node:path";
import type { Element } from "domhandler";
import { groupBy } from "../../../shared/lists";
import type { Manuscript, Passage, Section } from "../../../shared/manuscript";
import type { Prose } from "../../../shared/prose";
import { child, children, first, parseXml, textIn, xmlText } from "../markup";
import { decodeText } from "../source/decode";
import type { Files } from "../source/files";
import { checkLength, damaged } from "../source/limits";
import { footnotesOf, proseOf, settleParts } from "../split";
import type { Tally } from "../tally";
import type { Transcript } from "../transcript";
import { type Stretch, stretchesOf, withoutCodes, withoutHeader } from "./text";

/** Before version 2, what is now an attribute was a child. */
const detail = (item: Element, name: string) => item.attribs[name] ?? textIn(child(item, name));

function isActive(item: Element): boolean {
  const { active, exported } = child(item, "name")?.attribs ?? {};
  return !/^(no|false)$/i.test(active ?? exported ?? detail(item, "exported"));
}

function passageOf({ title, synopsis, transcript }: Stretch): Passage {
  return { title, synopsis, prose: proseOf(transcript), comments: transcript.comments.map(({ id }) => id) };
}

const heading = (text: string): Prose => (text ? [{ kind: "paragraph", runs: [{ text, bold: true }] }] : []);

function noteOf(name: string, stretches: Stretch[]): Section[] {
  const scenes = stretches.map(passageOf).map((passage) => ({
    ...passage,
    prose: [...heading(passage.title === name ? "" : passage.title!), ...passage.prose],
  }));
  const synopsis = stretches.flatMap(({ synopsis }) => synopsis || []).join("\n");
  const isEmpty = !synopsis && scenes.every(({ prose }) => prose.length === 0);
  return isEmpty ? [] : [{ kind: "note", title: name, synopsis, scenes }];
}

/** Adds a document to the story. "#" is a part, "##" a chapter, "###" a scene and "####" a pause within one. */
function addToStory(story: Section[], item: Element, stretches: Stretch[]): void {
  const leftOut = isActive(item) ? undefined : true;
  let scene: Passage | undefined;
  for (const stretch of stretches) {
    const { level, title, synopsis } = stretch;
    const passage: Passage = { ...passageOf(stretch), leftOut };
    if (level === 4 && scene) {
      const pause: Prose = scene.prose.length > 0 ? [{ kind: "break", runs: [] }] : [];
      scene.prose = [...scene.prose, ...pause, ...heading(title), ...passage.prose];
      scene.synopsis = `${scene.synopsis ?? ""}\n${synopsis}`.trim();
      scene.comments = [...scene.comments!, ...passage.comments!];
      continue;
    }
    // A heading that is not in the build divides nothing.
    const isDivision = (level === 1 || level === 2) && !leftOut;
    if (isDivision) story.push({ kind: level === 1 ? "part" : "chapter", title, synopsis, scenes: [] });
    scene = undefined;
    if (passage.prose.length === 0 && (isDivision || !(title || synopsis))) continue;
    if (story.length === 0) story.push({ kind: "chapter", title: "", scenes: [] });
    scene = isDivision ? { ...passage, title: "", synopsis: "" } : { ...passage, title: title || detail(item, "name") };
    story.at(-1)!.scenes.push(scene);
  }
}

/** @param nwx The project's own file. */
export async function readNovelWriter(files: Files, nwx: string, tally: Tally): Promise<Manuscript> {
  const root = first(parseXml(await xmlText(files, nwx)), "novelWriterXML");
  if (!root) throw damaged("novelWriter project");
  const replacements = new Map(
    children(first(root, "autoReplace"), "entry").map((entry) => [`<${entry.attribs.key}>`, textIn(entry)]),
  );
  const documents = new Map<string | undefined, string>();
  for (const name of files.names) {
    const handle = /^content\/(\w+)\.(?:nwd|md)$/.exec(posix.relative(posix.dirname(nwx), name))?.[1];
    const bytes = handle ? await files.read(name) : undefined;
    if (!bytes?.length) continue;
    checkLength(bytes);
    const text = withoutHeader(decodeText(bytes)).replace(/<\w+>/g, (key) => replacements.get(key) ?? key);
    documents.set(handle, text);
    tally.sources.push(withoutCodes(text));
  }

  const byParent = groupBy(children(child(root, "content"), "item"), ({ attribs }) => attribs.parent ?? "None");
  const story: Section[] = [];
  const notes: Section[] = [];
  const transcripts: Transcript[] = [];

  /** @param shelf The class of the root folder that holds these items. */
  function walk(parent: string, shelf?: string): void {
    const items = (byParent.get(parent) ?? []).sort((a, b) => Number(a.attribs.order) - Number(b.attribs.order));
    byParent.delete(parent);
    for (const item of items) {
      const kind = shelf ?? detail(item, "class");
      const text = documents.get(item.attribs.handle);
      if (text !== undefined && kind === "TRASH") tally.omit("trashed item", withoutCodes(text));
      else if (text !== undefined) {
        const stretches = stretchesOf(text, tally);
        transcripts.push(...stretches.map(({ transcript }) => transcript));
        const isTitlePage = detail(item, "layout") === "TITLE" || (/^#! /m.test(text) && !/^##/m.test(text));
        if (kind === "NOVEL" && detail(item, "layout") !== "NOTE" && !isTitlePage) addToStory(story, item, stretches);
        else notes.push(...noteOf(detail(item, "name"), stretches));
      }
      walk(item.attribs.handle ?? "", kind);
    }
  }
  walk("None");

  const project = child(root, "project");
  return {
    title: textIn(child(project, "title")) || textIn(child(project, "name")),
    author: children(project, "author").map(textIn).join(", "),
    sections: [...settleParts(story), ...notes, ...footnotesOf(transcripts)],
    comments: transcripts.flatMap(({ comments }) => comments),
  };
}
