/** A Scrivener project: a binder in XML, and an RTF file for each of its texts. */
import { posix } from "node:path";
import type { Element } from "domhandler";
import { textContent } from "domutils";
import type { Manuscript, Passage, Section } from "../../shared/manuscript";
import { textOfRuns } from "../../shared/runs";
import { child, children, every, first, optionalXml, parseXml, textIn, xmlText } from "./markup";
import { readRtf } from "./rtf/read";
import { dealRuns } from "./runs";
import type { Files } from "./source/files";
import { damaged } from "./source/limits";
import { footnotesOf, namesItself, proseOf } from "./split";
import { type Tally, Transcript } from "./transcript";

/** Scrivener keeps its styles, inline annotations and inline footnotes as tags in the text. */
const TAG =
  /(<!?\$Scr[^<>]{0,60}>|\{\\Scrv_(?:annot|fn)[^]{0,20000}?\\end_Scrv_(?:annot|fn)\}|\{\\Scrv_ps=|\\end_Scrv_ps\})/;

function removeTags(transcript: Transcript): void {
  transcript.paragraphs = transcript.paragraphs.flatMap((paragraph) => {
    const deal = dealRuns(paragraph.runs);
    const pieces = paragraph.text.split(TAG);
    const runs = pieces.flatMap((piece, index) => {
      const dealt = deal(piece.length);
      const aside = index % 2 === 1 && /(?:\\text=|_fn=)([^]*)\\end_/.exec(piece)?.[1];
      if (aside) {
        const note = transcript.footnote(pieces[index - 1]);
        note.add(aside);
        note.end();
      }
      return index % 2 === 0 ? dealt : [];
    });
    return textOfRuns(runs).trim() ? { ...paragraph, runs, text: textOfRuns(runs) } : [];
  });
}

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
  ) {}

  /** Scrivener 3 keeps a folder for each item. Scrivener 1 and 2 keep numbered files. */
  private pathOf({ attribs }: Element, name: string): string {
    const older = name === "content.rtf" ? ".rtf" : `_${name}`;
    return posix.join(
      this.root,
      attribs.UUID ? `Files/Data/${attribs.UUID}/${name}` : `Files/Docs/${attribs.ID}${older}`,
    );
  }

  private async passage(item: Element, name: string): Promise<Passage> {
    const { files } = this;
    const transcript = new Transcript(this.tally);
    const path = this.pathOf(item, name);
    const bytes = files.names.has(path) ? await files.read(path) : undefined;
    if (bytes?.length) readRtf(bytes, transcript);
    removeTags(transcript);
    const remarks =
      name === "content.rtf" ? every(await optionalXml(files, this.pathOf(item, "content.comments")), "Comment") : [];
    for (const remark of remarks) {
      readRtf(Buffer.from(textContent(remark)), transcript.comment(remark.attribs.ID ?? ""));
    }
    this.transcripts.push(transcript);
    return { prose: proseOf(transcript) };
  }

  /** An item's text. Its document notes are kept as a note. */
  private async text(item: Element): Promise<Passage> {
    const notes = await this.passage(item, "notes.rtf");
    if (notes.prose.length > 0) this.notes.push({ kind: "note", title: `Notes on ${titleOf(item)}`, scenes: [notes] });
    return { ...(await this.passage(item, "content.rtf")), title: titleOf(item), synopsis: await this.card(item) };
  }

  private async card(item: Element): Promise<string> {
    const path = this.pathOf(item, "synopsis.txt");
    return this.files.names.has(path) ? (await xmlText(this.files, path)).trim() : "";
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

  async readNotes(item: Element): Promise<void> {
    if (!/^(Text|\w*Folder)$/.test(item.attribs.Type ?? "")) return this.tally.leaveOut("research file");
    const text = await this.text(item);
    if (text.prose.length > 0 || text.synopsis)
      this.notes.push({ kind: "note", title: titleOf(item), synopsis: text.synopsis, scenes: [text] });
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
  const binder = new Binder(files, posix.dirname(scrivx), tally, compilesAll);
  await binder.readStory(itemsIn(draft), true);
  const templates = textIn(child(project, "TemplateFolderUUID"));
  for (const root of roots) {
    if (root.attribs.Type === "TrashFolder") tally.leaveOut("trashed item", every(root, "BinderItem").length);
    else if (root.attribs.UUID === templates) tally.leaveOut("template sheet", every(root, "BinderItem").length);
    else if (root !== draft) await binder.readNotes(root);
  }
  return {
    title: posix.basename(scrivx, posix.extname(scrivx)),
    author: project?.attribs.Author ?? "",
    sections: [...binder.story, ...binder.notes, ...footnotesOf(binder.transcripts)],
    comments: binder.transcripts.flatMap(({ comments }) => comments),
  };
}
