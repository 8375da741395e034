/** A server's failures, each worded by its cause. */
import { z } from "zod";
import { Problem } from "../../../../shared/problem";

export class ServerFailure extends Problem {
  /**
   * @param kind What might help: `passing` may not happen again, and `silent` has used up the time allowed.
   * @param status The server's, if it answered.
   */
  constructor(
    message: string,
    readonly kind: "lasting" | "passing" | "silent",
    readonly status?: number,
    options?: ErrorOptions,
  ) {
    super(message, "server", options);
  }
}

const Message = z.object({ message: z.string() }).transform(({ message }) => message);
const Complaint = z.object({ error: z.union([z.string(), Message]) }).transform(({ error }) => error);

/** What a server says went wrong, if this is such an answer. */
export const complaintIn = (json: unknown) => z.union([Complaint, Message]).safeParse(json).data;

function adviceOn(status: number, complaint = ""): string {
  if (status < 400) return "it redirects, so give the address that it leads to";
  if (status === 401 || status === 403) return "put its key in THROUGHLINE_SERVER_KEY";
  if (status === 404) return /model/i.test(complaint) ? "choose a model that it has" : "check its address";
  if (status === 429 || status === 503) return "it is busy or still loading, so try again in a moment";
  if (/context (size|length|window)/i.test(complaint)) return "give its model a longer context";
  return "see its log";
}

export function refusal(status: number, json: unknown): ServerFailure {
  const complaint = complaintIn(json);
  const message = `The server answered ${status}${complaint ? ` (${complaint})` : ""}: ${adviceOn(status, complaint)}.`;
  return new ServerFailure(message, status === 429 || status >= 500 ? "passing" : "lasting", status);
}

/** By the code of the error that Node or undici gives as the cause. */
const TROUBLES: [code: RegExp, trouble: string, kind: ServerFailure["kind"]][] = [
  [/^ECONNREFUSED/, "is not running: start it, or check its port", "lasting"],
  [/^(ENOTFOUND|EAI_AGAIN)/, "has a name that could not be looked up: check its address", "lasting"],
  [/^(UND_ERR_SOCKET|ECONNRESET|EPIPE)/, "hung up before it had answered: see its log", "passing"],
  [/^ERR_SSL/, "does not speak https: try its address with http", "lasting"],
  [/CERT|SIGNATURE/, "has a certificate that is not trusted: name its issuer's in NODE_EXTRA_CA_CERTS", "lasting"],
  [/UNREACH|CONNECT_TIMEOUT|ETIMEDOUT/, "could not be reached: check the network and its address", "lasting"],
];

/** For a request that got no status, or whose answer could not be read. */
export function breakdown(cause: unknown, host: string, silenceSeconds: number): ServerFailure {
  const { code = "" } = ((cause as Error).cause ?? {}) as { code?: string };
  const failure = (trouble: string, kind: ServerFailure["kind"]) =>
    new ServerFailure(`The server at ${host} ${trouble}.`, kind, undefined, { cause });
  if (/(HEADERS|BODY)_TIMEOUT/.test(code))
    return failure(`said nothing for ${silenceSeconds} seconds: try a smaller model`, "silent");
  const [, trouble, kind] = TROUBLES.find(([pattern]) => pattern.test(code)) ?? [];
  return failure(trouble ?? "does not answer as an OpenAI-compatible one does: check its address", kind ?? "lasting");
}
