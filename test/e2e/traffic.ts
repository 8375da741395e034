/** Watches a program and its children with `strace`, for the addresses that they try to reach. */
import { readFileSync } from "node:fs";

/** What to put before a command. Proxies are unset, for one on loopback would pass for privacy. */
export const traced = (log: string) => [
  "env",
  ...Object.keys(process.env).flatMap((name) => (/proxy/i.test(name) ? ["-u", name] : [])),
  "strace",
  ...["-f", "--seccomp-bpf", "-qq", "-s", "0", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", log],
];

export function addressesIn(log: string): string[] {
  const tried = readFileSync(log, "utf8").matchAll(/sin6?_port=htons\((\d+)\)[^}]*?"([\da-f.:]+)"/g);
  return [...new Set([...tried].map(([, port, host]) => `${host} ${port}`))];
}

/** A name looked up on port 53 leaves the computer, even through a resolver on loopback. */
export const leaves = (address: string) => !/^(127\.[\d.]+|::1) /.test(address) || address.endsWith(" 53");
