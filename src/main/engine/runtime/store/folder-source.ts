import { createReadStream } from "node:fs";
import path from "node:path";
import { Problem } from "../../../../shared/problem";
import type { Model } from "./catalogue";
import { sizeOf, type Source } from "./download";

/** Where in `folder` a model's files are: in it, or in a subfolder named after the model or its repository. */
export function locate(model: Model, folder: string): string | undefined {
  return ["", model.id, model.repository, path.basename(model.repository)]
    .map((name) => path.join(folder, name))
    .find((place) => model.files.every(({ name, bytes }) => sizeOf(path.join(place, name)) === bytes));
}

export function folderSource(model: Model, folder: string): Source {
  const place = locate(model, folder);
  if (!place) {
    const names = model.files.map(({ name }) => name).join(", ");
    throw new Problem(`That folder has no whole copy of ${model.repository}: choose one that holds its ${names}.`);
  }
  return (file, offset, signal) => {
    const bytes = createReadStream(path.join(place, file.name), { start: offset, highWaterMark: 1 << 22, signal });
    return Promise.resolve({ offset, bytes });
  };
}
