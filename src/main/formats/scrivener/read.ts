/** A Scrivener project: a binder in XML, and an RTF file for each of its texts. */
import { posix } from "node:path";
import type { Element } from "domhandler";
import type { Manuscript, Passage, Section } from "../../../shared/manuscript";
import { child, children, every, first, optionalXml, parseXml, textIn, xmlText } from "../markup";
import { realAuthor } from "../placeholders";
import { decodeXml } from "../source/decode";
import type { Files } from "../source/files";
import { damaged } from "../source/limits";
import { footnotesOf, namesItself, proseOf } from "../split";
import type { Tally } from "../tally";
import { Transcript } from "../transcript";
import { plainScrivener, readText } from "./text";

/** Scrivener 3 keeps a folder of these for each item. Scrivener 2 and Windows 1.9 end the item's number with these. */
const OLDER_NAMES = {
  "content.rtf": ".rtf",
  "content.comments": ".comments",
  "notes.rtf": "_notes.rtf",
  "synopsis.txt": "_synopsis.txt",
};
type FileName = keyof typeof OLDER_NAMES;

const itemsIn = (item?: Element) => children(child(item, "Children"), "BinderItem");
const titleOf = (item: Element) => textIn(child(item, "Title"));
const isFolder = (item: Element) => item.attribs.Type === "Folder" || itemsIn(item).length > 0;
const isCompiled = (item: Element) => textIn(first(child(item, "MetaData"), "IncludeInCompile")) === "Yes";

class Binder {
  readonly story: Section[] = [];
  readonly notes: Section[] = [];
  readonly transcripts: Transcript[] = [];

  /** @param compilesAll No text is ticked for compiling, so the ticks say nothing. */
  constructor(
    private readonly files: Files,
    private readonly root: string,
    private readonly tally: Tally,
    private readonly compilesAll: boolean,
    private readonly isTemplates: (item: Element) => boolean,
  ) {}

  /** An older project may give its items UUIDs too, so only the files tell which kind it is. */
  private pathOf({ attribs }: Element, name: FileName): string {
    const newer = posix.join(this.root, `Files/Data/${attribs.UUID}/${name}`);
    return this.files.names.has(newer) ? newer : posix.join(this.root, `Files/Docs/${attribs.ID}${OLDER_NAMES[name]}`);
  }

  private async bytesOf(item: Element, name: FileName): Promise<Buffer> {
    const path = this.pathOf(item, name);
    return this.files.names.has(path) ? this.files.read(path) : Buffer.alloc(0);
  }

  private async passage(item: Element, name: FileName): Promise<Passage> {
    const transcript = new Transcript(this.tally);
    const comments = name === "content.rtf" ? this.pathOf(item, "content.comments") : "";
    readText(await this.bytesOf(item, name), every(await optionalXml(this.files, comments), "Comment"), transcript);
    this.transcripts.push(transcript);
    return { prose: proseOf(transcript), comments: transcript.comments.map(({ id }) => id) };
  }

  /** Leaves out all that a folder holds. */
  async omit(folder: Element, why: string): Promise<void> {
    for (const item of every(folder, "BinderItem")) {
      const texts = [await this.bytesOf(item, "content.rtf"), await this.bytesOf(item, "notes.rtf")];
      this.tally.omit(why, texts.map(plainScrivener).join("\n"));
    }
  }

  /** An item's text. Its document notes are kept as a note. */
  private async text(item: Element): Promise<Passage> {
    const notes = await this.passage(item, "notes.rtf");
    if (notes.prose.length > 0) this.notes.push({ kind: "note", title: `Notes on ${titleOf(item)}`, scenes: [notes] });
    return { ...(await this.passage(item, "content.rtf")), title: titleOf(item), synopsis: await this.card(item) };
  }

  private async card(item: Element): Promise<string> {
    return decodeXml(await this.bytesOf(item, "synopsis.txt")).trim();
  }

  /** The texts of an item and of all within it. A break typed inside one starts a new scene. */
  private async scenes(item: Element, deep: boolean): Promise<Passage[]> {
    const text = await this.text(item);
    if (!this.compilesAll && !isCompiled(item)) text.leftOut = true;
    const scenes: Passage[] = [{ ...text, prose: [] }];
    for (const block of text.prose) {
      if (block.kind !== "break") scenes.at(-1)!.prose.push(block);
      else if (scenes.at(-1)!.prose.length > 0) scenes.push({ prose: [], leftOut: text.leftOut });
    }
    const kept = scenes.filter(({ prose }, at) => prose.length > 0 || (at === 0 && !isFolder(item)));
    for (const each of deep ? itemsIn(item) : []) kept.push(...(await this.scenes(each, true)));
    return kept;
  }

  /** A folder of folders is a part. A folder of texts is a chapter, and so is a text that stands beside chapters. */
  async readStory(items: Element[], mayHoldParts: boolean): Promise<void> {
    for (const item of items) {
      const holdsChapters = itemsIn(item).some((each) => isFolder(each) || namesItself(titleOf(each)) === "chapter");
      const word = namesItself(titleOf(item));
      const isPart = mayHoldParts && itemsIn(item).length > 0 && (word ? word === "part" : holdsChapters);
      this.story.push({
        kind: isPart ? "part" : "chapter",
        title: !isFolder(item) && /^scene\b/i.test(titleOf(item)) ? "" : titleOf(item),
        synopsis: await this.card(item),
        scenes: await this.scenes(item, !isPart),
      });
      if (isPart)
        await this.readStory(
          itemsIn(item),
          itemsIn(item).some((each) => itemsIn(each).some(isFolder)),
        );
    }
  }

  /** The draft folder may have a text of its own, which is no part of the book. */
  async readDraft(draft: Element): Promise<void> {
    await this.readStory(itemsIn(draft), true);
    await this.note(draft);
  }

  private async note(item: Element): Promise<void> {
    const text = await this.text(item);
    if (text.prose.length > 0 || text.synopsis)
      this.notes.push({ kind: "note", title: titleOf(item), synopsis: text.synopsis, scenes: [text] });
  }

  async readNotes(item: Element): Promise<void> {
    if (this.isTemplates(item)) return this.omit(item, "template sheet");
    if (!/^(Text|\w*Folder)$/.test(item.attribs.Type ?? "")) this.tally.leaveOut("research file");
    await this.note(item);
    for (const each of itemsIn(item)) await this.readNotes(each);
  }
}

/** @param scrivx The binder's file. */
export async function readScrivener(files: Files, scrivx: string, tally: Tally): Promise<Manuscript> {
  const project = first(parseXml(await xmlText(files, scrivx)), "ScrivenerProject");
  const roots = children(child(project, "Binder"), "BinderItem");
  const draft = roots.find(({ attribs }) => attribs.Type === "DraftFolder");
  if (!draft) throw damaged("Scrivener project");
  const compilesAll = !every(draft, "BinderItem").some(isCompiled);
  const templates = textIn(child(project, "TemplateFolderUUID") ?? child(project, "TemplateFolderID"));
  const isTemplates = ({ attribs }: Element) => attribs.UUID === templates || attribs.ID === templates;
  const binder = new Binder(files, posix.dirname(scrivx), tally, compilesAll, isTemplates);
  for (const name of files.names) {
    const isText = /^Files\/(Data|Docs)\/.*\.rtf$/i.test(posix.relative(posix.dirname(scrivx), name));
    if (isText) tally.sources.push(plainScrivener(await files.read(name)));
  }
  await binder.readDraft(draft);
  for (const root of roots) {
    if (root.attribs.Type === "TrashFolder") await binder.omit(root, "trashed item");
    else if (root !== draft) await binder.readNotes(root);
  }
  return {
    // On Windows, version 1 calls every binder "project".
    title: posix.parse(/\.scriv\//i.test(scrivx) ? posix.dirname(scrivx) : scrivx).name.replace(/^project$/, ""),
    author: realAuthor(
      textIn(first(child(project, "ProjectProperties"), "FullName")) || (project?.attribs.Author ?? ""),
    ),
    sections: [...binder.story, ...binder.notes, ...footnotesOf(binder.transcripts)],
    comments: binder.transcripts.flatMap(({ comments }) => comments),
  };
}
