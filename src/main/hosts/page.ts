import { readFile } from "node:fs/promises";
import path from "node:path";
import { appFolder } from "../services/folders";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** The page runs its own files and nothing else: nothing inline, nothing evaluated, nothing from elsewhere. */
const policy = (socket: string) =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    `connect-src ${socket}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");

/** A worker runs under the policy of its own file. This one alone may fetch the app's files, and compile WebAssembly. */
const GRAMMAR_WORKER = /^assets\/grammar-worker-[\w-]+\.js$/;
const GRAMMAR_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

export interface PageFile {
  body: Buffer;
  headers: Record<string, string>;
}

/**
 * One file of the built interface, as both hosts serve it, or null if there is no such file.
 * @param name "" for the page itself, or "assets/…".
 * @param socket The one address that the page may connect to.
 */
export async function pageFile(name: string, socket = "'none'"): Promise<PageFile | null> {
  if (!/^(assets\/\w[\w.-]*)?$/.test(name)) return null;
  const file = path.join(appFolder(), "out", "renderer", name || "index.html");
  const body = await readFile(file).catch(() => null);
  const headers = {
    "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream",
    "Content-Security-Policy": GRAMMAR_WORKER.test(name) ? GRAMMAR_POLICY : policy(socket),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
  return body && { body, headers };
}
