import type { Command } from "commander";
import { addExport } from "./export";
import { addImport } from "./import";
import { addRevise } from "./revise";

export function addExchange(program: Command): void {
  for (const add of [addImport, addExport, addRevise]) add(program);
}
