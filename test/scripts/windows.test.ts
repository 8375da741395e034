import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { copyRuntime } from "../../packaging/windows.mjs";
import { scratchFolder } from "../scratch";

const ONNX = path.resolve(__dirname, "../../node_modules/onnxruntime-node/bin/napi-v6/win32/x64");
const programs = ["onnxruntime.dll", "onnxruntime_binding.node"].map((name) => readFileSync(path.join(ONNX, name)));
const names = programs.flatMap((bytes) => bytes.toString("latin1").match(/(msvcp|vcruntime)140\w*\.dll/gi) ?? []);
const imported = [...new Set(names.map((name) => name.toLowerCase()))].sort();

/** The minor version of the linker, from a program's optional header. */
const linker = Math.max(...programs.map((bytes) => bytes[bytes.readUInt32LE(0x3c) + 27]));

/** What is copied from a Visual Studio that has these versions. Each library holds its version. */
function copiedFrom(...versions: string[]) {
  const [studio, binaries] = [scratchFolder(), scratchFolder()];
  for (const version of versions) {
    const folder = path.join(studio, "VC/Redist/MSVC", version, "x64/Microsoft.VC143.CRT");
    mkdirSync(folder, { recursive: true });
    for (const name of imported) writeFileSync(path.join(folder, name), version);
  }
  const target = path.join(binaries, "x64");
  mkdirSync(target);
  copyRuntime(studio, binaries);
  return readdirSync(target).map((name) => [name, readFileSync(path.join(target, name), "utf8")]);
}

it("ships the newest copy of every C++ library that ONNX Runtime imports on Windows", () => {
  const version = `14.${linker}.100`;
  expect(copiedFrom("14.9.1", version, "v143")).toEqual(imported.map((name) => [name, version]));
});

it("refuses a runtime that is older than ONNX Runtime's linker", () => {
  expect(() => copiedFrom(`14.${linker - 1}.100`)).toThrow(/update Visual Studio/);
});
