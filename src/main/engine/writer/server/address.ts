import { Problem } from "../../../../shared/problem";

/** The root of the server's routes, from an address as people type or paste it. */
export function rootOf(address: string): URL {
  const typed = address.trim();
  const url = URL.parse(/^\w+:\/\//.test(typed) ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Problem("Give the server's address in the form http://localhost:11434.", "bad-call");
  const route = url.pathname.replace(/(\/chat\/completions|\/models)?\/*$/, "");
  return new URL(`${url.origin}${route || "/v1"}/`);
}

export const isOnThisComputer = ({ hostname }: URL) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
