import type { ParentNode } from "domhandler";
import { plainOdt } from "../count/plain";
import { every, first, optionalXml, parseXml, textIn, xmlText } from "../markup";
import { decodeXml } from "../source/decode";
import { type Files, passwordNeeded } from "../source/files";
import type { Transcript } from "../transcript";
import { OdtReader } from "./body";
import { Styles } from "./styles";

/** @param parts The styles and the properties, where they are in files of their own. */
function readContent(xml: string, transcript: Transcript, parts: ParentNode[]): void {
  transcript.tally.sources.push(plainOdt(xml));
  const ended = new Set([...xml.matchAll(/annotation-end \w+:name="([^"]*)"/g)].map((match) => match[1]!));
  const styles = new Styles();
  let reader: OdtReader | undefined;
  const root = parseXml(xml, {
    parent: "text",
    take(element) {
      // The file's own styles come before its text, and so are in the tree by now.
      if (!reader) for (const tree of [...parts, element.parent?.parent?.parent ?? element]) styles.add(tree);
      reader ??= new OdtReader(styles, transcript, ended);
      reader.block(element);
    },
  });
  const [meta] = [...parts, root].flatMap((tree) => every(tree, "meta"));
  transcript.properties = { title: textIn(first(meta, "title")), author: textIn(first(meta, "initial-creator")) };
}

export async function readOdt(files: Files, transcript: Transcript): Promise<void> {
  if (first(await optionalXml(files, "META-INF/manifest.xml"), "encryption-data")) throw passwordNeeded();
  const parts = [await optionalXml(files, "meta.xml"), await optionalXml(files, "styles.xml")];
  readContent(await xmlText(files, "content.xml"), transcript, parts);
}

/** A .fodt file holds all the parts in one. */
export function readFlatOdt(bytes: Buffer, transcript: Transcript): void {
  readContent(decodeXml(bytes), transcript, []);
}
