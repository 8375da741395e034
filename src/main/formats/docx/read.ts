import { plainDocx } from "../count/plain";
import { every, first, optionalXml, parseXml, textIn, xmlText } from "../markup";
import type { Files } from "../source/files";
import { checkMarkedLength } from "../source/limits";
import type { Transcript } from "../transcript";
import { DocxReader, type Parts } from "./body";
import { numberer } from "./numbers";
import { OWN_STYLE } from "./own-styles";
import { relationsOf } from "./package";
import { Styles } from "./styles";

export async function readDocx(files: Files, transcript: Transcript): Promise<void> {
  const top = await relationsOf(files, "");
  const main = top.partOf("officeDocument", "word/document.xml");
  const relations = await relationsOf(files, main);
  const part = (type: string) => optionalXml(files, relations.partOf(type));
  async function counted(name: string): Promise<string> {
    const xml = name === main || files.names.has(name) ? await xmlText(files, name) : "";
    checkMarkedLength([xml], "tags");
    transcript.tally.sources.push(plainDocx(xml));
    return xml;
  }
  const itemsOf = async (kind: string) => every(parseXml(await counted(relations.partOf(`${kind}s`))), kind);
  const xml = await counted(main);
  const notes = [...(await itemsOf("footnote")), ...(await itemsOf("endnote"))];
  const parts: Parts = {
    styles: new Styles(await part("styles")),
    labelOf: numberer(await part("numbering")),
    notes: new Map(notes.map((note) => [`${note.name} ${note.attribs.id}`, note])),
    relations,
    noteRelations: {
      footnote: await relationsOf(files, relations.partOf("footnotes")),
      endnote: await relationsOf(files, relations.partOf("endnotes")),
    },
  };
  const core = await optionalXml(files, top.partOf("core-properties", "docProps/core.xml"));
  transcript.properties = { title: textIn(first(core, "title")), author: textIn(first(core, "creator")) };
  transcript.exact = parts.styles.has(OWN_STYLE);

  const reader = new DocxReader(parts, transcript);
  parseXml(xml, { parent: "body", take: (element) => reader.block(element) });
  transcript.end();
  const commentParts = { ...parts, relations: await relationsOf(files, relations.partOf("comments")) };
  for (const comment of await itemsOf("comment")) {
    const { id = "", author, date } = comment.attribs;
    new DocxReader(commentParts, transcript.comment(id, author, date)).block(comment);
  }
}
