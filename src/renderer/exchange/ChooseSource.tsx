import { FileText, Folder } from "lucide-react";
import { IMPORT_EXTENSIONS } from "../../shared/exchange";
import { choosePath } from "../bridge";
import { attempt, Button, Dialog } from "../controls";

/** Windows and Linux have no one picker for both files and folders. */
export function ChooseSource({ onClose }: { onClose: (file?: string) => void }) {
  const choose = (kind: "file" | "folder") =>
    attempt(async () => {
      // Old .doc files and PDFs can be chosen too, so that the writer is told what to do about them.
      const extensions = kind === "file" ? [...IMPORT_EXTENSIONS, "doc", "pdf", "pages"] : undefined;
      const file = await choosePath({ kind, title: "Choose a manuscript", extensions });
      if (file) onClose(file);
    });

  return (
    <Dialog title="Import a manuscript" onClose={() => onClose()}>
      <p>You’ll see how it divides into chapters before anything is made. The original is not changed.</p>
      <div className="import-sources">
        <Button icon={FileText} onClick={() => choose("file")}>
          Choose a file…
        </Button>
        <p className="caption">Word, OpenDocument, RTF, EPUB, HTML, Markdown or text</p>
        <Button icon={Folder} onClick={() => choose("folder")}>
          Choose a folder…
        </Button>
        <p className="caption">Scrivener, novelWriter, Longform, or a file for each chapter</p>
      </div>
    </Dialog>
  );
}
