import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { bin } from "../../../package.json";
import { chatServer } from "../../chat-server";
import { canFetchModels, TEST_HOME } from "../../models";

const rewrite = (...args: string[]) =>
  promisify(execFile)(process.execPath, [bin.throughline, "rewrite", ...args], {
    env: { ...process.env, THROUGHLINE_HOME: TEST_HOME },
  });

it.skipIf(!canFetchModels)("prints a rewrite as a diff, and null where none is true (needs the hub)", async () => {
  const { address } = await chatServer(() => "She opened the door.");
  const shorter = ["--shorter", "--server", address];
  const { stdout } = await rewrite("She went ahead and opened the door.", ...shorter, "--diff");
  expect(stdout.trim()).toBe("She [-went ahead and -]opened the door.");
  expect(JSON.parse((await rewrite("She never opened the door.", ...shorter, "--json")).stdout)).toEqual({
    text: null,
  });
});
