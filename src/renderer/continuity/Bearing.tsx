import { Rows3 } from "lucide-react";
import { useState } from "react";
import type { SheetLine } from "../../shared/sheet";
import { Dialog, IconButton, Notice } from "../controls";
import { useBookAnswer } from "../reader";
import { Sentence } from "./Sentences";

interface Props {
  member: { id: string };
  line: Pick<SheetLine, "claim">;
}

function SideBySide({ member, line: { claim }, onClose }: Props & { onClose: () => void }) {
  const { value: result, problem } = useBookAnswer("book.bearing", { id: member.id, claim });
  return (
    <Dialog title={claim} size="large" onClose={onClose}>
      {problem && <Notice failure>{problem}</Notice>}
      {!result && !problem && <Notice>Looking through the book…</Notice>}
      {result && (
        <>
          <p className="caption">
            {result.length > 1 ? "Every sentence that bears on it, in reading order" : "No other sentence bears on it."}
          </p>
          <div
            className="sentences doubt"
            onClick={({ target }) => (target as Element).closest(".citation") && onClose()}
          >
            {result.map((passage) => (
              <Sentence key={`${passage.sceneId} ${passage.start}`} passage={passage} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

/** Opens every sentence that bears on a line of a sheet, as a copy editor's style sheet would. */
export function Bearing({ member, line }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Rows3} label={`Sentences that bear on “${line.claim}”`} onClick={() => setOpen(true)} />
      {isOpen && <SideBySide member={member} line={line} onClose={() => setOpen(false)} />}
    </>
  );
}
