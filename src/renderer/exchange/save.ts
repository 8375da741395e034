import { safeName } from "../../shared/file-name";
import { Problem } from "../../shared/problem";
import { ask, choosePath, isDesktop } from "../bridge";
import { announce, askToConfirm } from "../controls";
import type { OpenProject } from "../project";
import { fileNameOf } from "./wording";

/** Asks where, and writes. It resolves with nothing if the writer thinks better of it. */
export async function saveAs<Result>(
  name: string,
  extension: string,
  write: (file: string, replace: boolean) => Promise<Result>,
): Promise<Result | undefined> {
  const chosen = await choosePath({
    kind: "save",
    title: "Export",
    name: `${name}.${extension}`,
    extensions: [extension],
  });
  if (!chosen) return undefined;
  const file = chosen.toLowerCase().endsWith(`.${extension}`) ? chosen : `${chosen}.${extension}`;
  // The system's own dialog has already asked about replacing the name that it returned.
  return write(file, isDesktop && file === chosen).catch(async (error: unknown) => {
    if (!(error instanceof Problem) || error.code !== "exists") throw error;
    const question = {
      title: `Replace ${fileNameOf(file)}?`,
      text: "A file with that name is already there.",
      action: "Replace",
    };
    return (await askToConfirm(question)) ? write(file, true) : undefined;
  });
}

type Content = { text: string } | { base64: string };

/** Saves something that the window makes of a project, such as its "bible". */
export async function saveFile(
  project: OpenProject,
  what: string,
  extension: string,
  make: () => Content | Promise<Content>,
) {
  const saved = await saveAs(`${safeName(project.state.project.title)} ${what}`, extension, async (file, replace) => {
    announce(`Exporting the ${what}…`);
    await project.flush();
    return ask("exchange.save", { folder: project.folder, file, replace, content: await make() });
  });
  if (saved) announce(`The ${what} is in ${saved}.`);
}
