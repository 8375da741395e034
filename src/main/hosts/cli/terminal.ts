/** A story's own control characters must not reach the terminal as commands. */
import { Console } from "node:console";
import { Writable } from "node:stream";

const CONTROLS = /[^\P{Cc}\n\t]/gu;

/** For text that people read. */
export const printable = (text: string) => text.replace(CONTROLS, "");

/** `JSON.stringify` leaves the controls from U+007F to U+009F as they are. Spelled out, they parse to the same text. */
const spelledOut = (text: string) =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

const guarded = (stream: NodeJS.WritableStream) =>
  new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      stream.write(spelledOut(text));
      done();
    },
  });

/** From here on, whatever a command prints through `console` has its control characters spelled out. */
export function guardConsole(): void {
  globalThis.console = new Console(guarded(process.stdout), guarded(process.stderr));
}
