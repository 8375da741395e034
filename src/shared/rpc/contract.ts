import type { z } from "zod";

/** One thing that may be asked across a process boundary. Its input is validated on arrival. */
export interface Call<Input extends z.ZodType = z.ZodType, Result = unknown, Progress = unknown> {
  readonly input: Input;
  /** Never set: it only carries the types. */
  readonly types?: { result: Result; progress: Progress };
}

export type Contract = Record<string, Call>;

/** Declares a call: `call(schema).returns<Result, Progress>()`. */
export function call<Input extends z.ZodType>(input: Input) {
  return { returns: <Result = void, Progress = never>(): Call<Input, Result, Progress> => ({ input }) };
}

export type InputOf<C extends Call> = z.input<C["input"]>;
export type ResultOf<C extends Call> = NonNullable<C["types"]>["result"];
export type ProgressOf<C extends Call> = NonNullable<C["types"]>["progress"];

/** Every call is a job: it can be cancelled, and it can say how far it has come. */
export interface Job<Progress = never> {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

export type Handlers<Calls extends Contract> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]["input"]>,
    job: Job<ProgressOf<Calls[Name]>>,
  ) => ResultOf<Calls[Name]> | Promise<ResultOf<Calls[Name]>>;
};

/** Makes a call. A cancelled one rejects at once, with its signal's reason. */
export type Ask<Calls extends Contract> = <Name extends keyof Calls & string>(
  name: Name,
  input: InputOf<Calls[Name]>,
  job?: Partial<Job<ProgressOf<Calls[Name]>>>,
) => Promise<ResultOf<Calls[Name]>>;

/** Either end of a channel that carries JSON values in order. */
export interface Port {
  send(message: unknown): void;
  listen(listener: (message: unknown) => void): void;
}

/** What the answering side sends back. */
export type Reply =
  | { id: number; kind: "progress" | "result"; value: unknown }
  | { id: number; kind: "failure"; message: string; code: string };
