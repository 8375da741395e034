import type { Command } from "commander";
import type { Server } from "../../../shared/server";

export interface WriterOptions {
  model?: string;
  server?: string;
  allowRemote?: boolean;
}

export const withWriterOptions = (command: Command) =>
  command
    .option("--model <id>", "the writer, from “models list”, or the server's name for one")
    .option("--server <address>", "propose through an OpenAI-compatible server, such as localhost:11434")
    .option("--allow-remote", "let text go to a server that is not on this computer");

export const writerFrom = ({ model, server, allowRemote }: WriterOptions): { model?: string; server?: Server } =>
  server === undefined ? { model } : { server: { address: server, model, mayLeave: allowRemote } };
