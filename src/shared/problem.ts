/** A failure that the writer can do something about. Its message is one plain sentence, fit to show as it is. */
export class Problem extends Error {
  override readonly name = "Problem";

  /** @param code Lets a view offer the right action, such as "model-missing" or "engine-stopped". */
  constructor(
    message: string,
    readonly code = "failed",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The sentence to show for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
