/** Where a Word file's parts are. Only their relationships say so: Word Online's main part is "document2.xml". */
import { posix } from "node:path";
import { every, optionalXml } from "../markup";
import type { Files } from "../source/files";

export interface Relations {
  /** The name of a related part, by the last word of its type. It need not be there. */
  partOf(type: string, usual?: string): string;
  /** Where a link leads, by its id. */
  targetOf(id: string | undefined): string | undefined;
}

/** @param part "" for the package's own. */
export async function relationsOf(files: Files, part: string): Promise<Relations> {
  const { dir, base } = posix.parse(part);
  // The names of parts are the same in any case.
  const names = new Map([...files.names].map((name) => [name.toLowerCase(), name]));
  const find = (target: string) => names.get(posix.resolve("/", dir, target).slice(1).toLowerCase());
  const links = every(await optionalXml(files, find(`_rels/${base}.rels`) ?? ""), "Relationship");
  const targets = new Map(links.map(({ attribs }) => [attribs.Id, attribs.Target]));
  return {
    partOf(type, usual = `${type}.xml`) {
      const target = links.find(({ attribs }) => attribs.Type?.endsWith(`/${type}`))?.attribs.Target;
      return find(target ?? usual) ?? find(usual) ?? usual;
    },
    targetOf: (id) => (id ? targets.get(id) : undefined),
  };
}
