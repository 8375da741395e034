import type { PathRequest } from "../../shared/calls/host";
import { askForText } from "../controls";
import { askHost, isDesktop } from "./connection";

/** Lets the writer choose a file, a folder or a place to save: natively on the desktop, by typing in a browser. */
export async function choosePath(request: PathRequest): Promise<string | null> {
  if (isDesktop) return askHost("host.choosePath", request);
  const { title, kind, name } = request;
  const typed = await askForText({
    title,
    label: kind === "folder" ? "Path of the folder" : "Path of the file",
    hint: `The whole path on this computer${name ? `, ending in a name such as ${name}` : ""}.`,
    action: kind === "save" ? "Save" : "Choose",
  });
  // Windows puts quotes around a copied path.
  return typed?.replace(/^"(.*)"$/, "$1") ?? null;
}
