/** The import directions of docs/architecture.md. */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const main = (folders) => `^src/main/(${folders})/`;
const engine = (folders) => `^src/main/engine/(${folders})/`;

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("shared-stands-alone", { path: "^src/shared/" }, { path: "^src/(main|renderer)/" }),
    forbid("no-node-in-the-page", { path: "^src/(shared|renderer)/" }, { dependencyTypes: ["core"] }),
    forbid("renderer-knows-only-shared", { path: "^src/renderer/" }, { path: "^src/main/" }),
    forbid("main-knows-no-renderer", { path: "^src/main/" }, { path: "^src/renderer/" }),
    forbid("hosts-go-through-services", { path: main("hosts") }, { path: main("projects|formats|engine") }),
    forbid("services-know-no-host", { path: main("services") }, { path: main("hosts") }),
    forbid("three-parts-stand-apart", { path: main("projects|formats|engine") }, { path: "^src/main/(?!$1/|log/)" }),
    forbid("the-log-is-a-leaf", { path: main("log") }, { path: "^src/main/" }),
    forbid(
      "runtime-is-lowest",
      { path: engine("runtime") },
      { path: engine("models|reader|commonsense|book|bible|time|continuity|goals|writer|revision") },
    ),
    forbid("models-know-no-story", { path: engine("models") }, { path: engine("(?!models|runtime|storage)[^/]+") }),
    forbid(
      "reader-and-commonsense-come-first",
      { path: engine("reader|commonsense") },
      { path: engine("book|bible|time|continuity|goals|writer|revision") },
    ),
    forbid(
      "book-knows-no-bible",
      { path: engine("book") },
      { path: engine("bible|time|continuity|goals|writer|revision") },
    ),
    forbid("bible-knows-no-check", { path: engine("bible") }, { path: engine("time|continuity|goals|writer") }),
    forbid("time-knows-no-check", { path: engine("time") }, { path: engine("continuity|goals|writer") }),
    forbid("continuity-knows-no-writer", { path: engine("continuity") }, { path: engine("goals|writer") }),
    forbid("goals-know-no-writer", { path: engine("goals") }, { path: engine("writer") }),
    forbid("endings-come-last", { path: engine("(?!endings|handlers)[^/]+") }, { path: engine("endings") }),
    forbid("only-runtime-knows-onnx", { pathNot: engine("runtime") }, { path: "node_modules/onnxruntime" }),
    forbid("one-module-knows-sqlite", { pathNot: "storage/database.ts$" }, { path: "node_modules/sqlite3" }),
    forbid("only-desktop-knows-electron", { pathNot: main("hosts/desktop") }, { path: "node_modules/electron/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
