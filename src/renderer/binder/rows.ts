import { flatten, hasText, type Item, type ItemKind, type Root, ROOTS } from "../../shared/project";
import { titleOf } from "../project";
import type { Tree } from "./moves";

/** One line of the binder. It holds only plain values, so that a row is drawn again only when it has changed. */
export interface Row {
  id: string;
  parentId: string | null;
  kind: ItemKind | Root;
  title: string;
  level: number;
  number: number | null;
  count: number | null;
  /** Undefined for what can hold nothing. */
  isExpanded: boolean | undefined;
  isLeftOut: boolean;
  isDamaged: boolean;
}

const ROOT_TITLES: Record<Root, string> = { manuscript: "Manuscript", notes: "Notes", bin: "Bin" };

/** The rows that are not folded away. */
export function rowsOf({ project, outline }: Tree, folded: string[]): Row[] {
  const rowsUnder = (parentId: string, items: Item[], level: number): Row[] =>
    folded.includes(parentId)
      ? []
      : items.flatMap((item) => {
          const { id, kind } = item;
          const entry = outline.get(id)!;
          const isExpanded = hasText(item) ? undefined : !folded.includes(id);
          const row = {
            ...{ id, parentId, kind, level, isExpanded, title: titleOf(entry), number: entry.number },
            count: kind === "note" || isExpanded ? null : item.words,
            isLeftOut: entry.root === "manuscript" && kind !== "note" && !entry.inBook,
            isDamaged: item.damage !== null,
          };
          return [row, ...rowsUnder(id, item.children, level + 1)];
        });

  return ROOTS.flatMap((root) => [
    {
      ...{ id: root, parentId: null, kind: root, title: ROOT_TITLES[root], level: 1, number: null },
      count: root === "manuscript" ? null : flatten(project[root]).filter(hasText).length || null,
      isExpanded: !folded.includes(root),
      isLeftOut: false,
      isDamaged: false,
    },
    ...rowsUnder(root, project[root], 2),
  ]);
}
