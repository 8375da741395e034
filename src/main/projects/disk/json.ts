import type { z } from "zod";

/** Throws on bytes that are not UTF-8, and drops a byte order mark. */
export const textOf = (bytes: Uint8Array) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

/** Null when the bytes are not JSON of that shape. */
export function parseJson<T>(schema: z.ZodType<T>, bytes: Uint8Array | null): T | null {
  try {
    return bytes && schema.parse(JSON.parse(textOf(bytes)));
  } catch {
    return null;
  }
}

export const jsonOf = (value: unknown) => Buffer.from(JSON.stringify(value, null, 2) + "\n");
