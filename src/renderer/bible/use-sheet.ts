import { useEffect, useState } from "react";
import { messageOf } from "../../shared/problem";
import type { Sheet, SheetsProgress } from "../../shared/sheet";
import { ask } from "../bridge";
import { useWorkspace } from "../project";
import { useFollowing } from "../reader";

export interface MadeSheet {
  sheet?: Sheet;
  /** Whether the judge has seen every line. */
  isWhole: boolean;
  problem?: string;
}

/** A member's sheet, which fills line by line. Once it is whole it stays so, while the next is made after an edit. */
export function useSheet(id: string, at?: number): MadeSheet {
  const { folder } = useWorkspace().project;
  const edition = useFollowing((state) => state.edition);
  const [made, setMade] = useState<MadeSheet>({ isWhole: false });
  useEffect(() => {
    if (edition === 0) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = ({ soFar }: SheetsProgress) =>
      setMade((last) =>
        last.isWhole || soFar.lines.length < (last.sheet?.lines.length ?? 0) ? last : { sheet: soFar, isWhole: false },
      );
    ask("book.sheets", { folder, ids: [id], at, soFar: true }, { signal, report }).then(
      ([sheet]) => setMade({ sheet, isWhole: true }),
      (error) => signal.aborted || setMade({ isWhole: true, problem: messageOf(error) }),
    );
    return () => controller.abort();
  }, [folder, id, at, edition]);
  return made;
}
