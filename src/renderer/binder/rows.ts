import { flatten, hasText, type Item, type ItemKind, type Root, ROOTS } from "../../shared/project";
import { type Entry, titleOf } from "../project";
import type { Tree } from "./moves";

/** One line of the binder. It holds only plain values, so that a row is drawn again only when it has changed. */
export interface Row {
  id: string;
  parentId: string | null;
  kind: ItemKind | Root;
  title: string;
  level: number;
  indent?: number;
  number?: number | null;
  count: number | null;
  /** Undefined for what can hold nothing. */
  isExpanded: boolean | undefined;
  isLeftOut?: boolean;
  isDamaged?: boolean;
}

const ROOT_TITLES: Record<Root, string> = { manuscript: "Manuscript", notes: "Notes", bin: "Bin" };

function itemRow(entry: Entry, level: number, isFolded: boolean): Row {
  const { item, parent, root, number, inBook } = entry;
  const isExpanded = hasText(item) ? undefined : !isFolded;
  return {
    id: item.id,
    parentId: parent?.item.id ?? root,
    kind: item.kind,
    title: titleOf(entry),
    level,
    // A scene's title lines up with its chapter's, past the chapter's arrow and number.
    indent: level - (root === "manuscript" ? 2 : 1) + (item.kind === "scene" && parent ? 1 : 0),
    number,
    count: item.kind === "note" || isExpanded ? null : item.words,
    isExpanded,
    isLeftOut: root === "manuscript" && item.kind !== "note" && !inBook,
    isDamaged: item.damage !== null,
  };
}

function rootRow(root: Root, items: Item[], isFolded: boolean): Row {
  const count = root === "manuscript" ? null : flatten(items).filter(hasText).length || null;
  return { id: root, parentId: null, kind: root, title: ROOT_TITLES[root], level: 1, count, isExpanded: !isFolded };
}

/** The rows that are not folded away. */
export function rowsOf({ project, outline }: Tree, folded: string[]): Row[] {
  const withRowsUnder = (row: Row, items: Item[]): Row[] => [
    row,
    ...(row.isExpanded ? items : []).flatMap(({ id, children }) =>
      withRowsUnder(itemRow(outline.get(id)!, row.level + 1, folded.includes(id)), children),
    ),
  ];
  return ROOTS.flatMap((root) => withRowsUnder(rootRow(root, project[root], folded.includes(root)), project[root]));
}
