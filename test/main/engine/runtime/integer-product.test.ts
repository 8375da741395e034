import path from "node:path";
import { describe, expect, it } from "vitest";
import { floats, openSession, seeded } from "../../../../src/main/engine/runtime";
import { GraphWriter } from "../../../../src/main/engine/runtime/graphs/graph-writer";
import { integerProduct, oneTextLayers } from "../../../../src/main/engine/runtime/graphs/integer-product";
import { sum } from "../../../../src/shared/lists";
import { scratchFolder } from "../../../scratch";
import { error } from "./error";

const [ROWS, COLUMNS] = [16, 512];
const random = seeded(1);
const cells = (count) => Array.from({ length: count }, () => random() - 0.5);

async function productBy(weight: number[][], tokens: number[][], product = integerProduct) {
  const file = path.join(scratchFolder(), "product.onnx");
  const [graph, columns] = [new GraphWriter(file), weight[0].length];
  const matrix = { rows: ROWS, columns, values: Float32Array.from(weight.flat()) };
  graph.output("out", [1, "tokens", ROWS], await product(graph, graph.input("in", [1, "tokens", columns]), matrix));
  await graph.save();
  const input = floats(Float32Array.from(tokens.flat()), [1, tokens.length, columns]);
  return [...(await (await openSession(file)).run({ in: input })).floats("out")];
}

describe("an integer product", () => {
  const weight = Array.from({ length: ROWS }, () => cells(COLUMNS));
  const exact = (rows, token) => rows.map((row) => sum(row.map((cell, column) => cell * token[column])));

  it("keeps a token's small cells beside one a hundred times their size", async () => {
    const token = cells(COLUMNS).with(7, 50);
    const blind = weight.map((row) => row.with(7, 0));
    expect(error(await productBy(blind, [token]), exact(blind, token))).toBeLessThan(0.15);
  });

  it("gives a token the same result whatever runs beside it", async () => {
    const token = cells(COLUMNS);
    const [alone, beside] = [await productBy(weight, [token]), await productBy(weight, [token, token.map(() => 1e4)])];
    expect(error(alone, exact(weight, token))).toBeLessThan(0.03);
    expect(error(beside.slice(0, ROWS), alone)).toBeLessThan(0.001);
  });

  it("adds a bias, where one text's tokens share a scale", async () => {
    const [tokens, bias] = [[cells(COLUMNS), cells(COLUMNS).with(7, 5)], cells(ROWS).map((cell) => 4 * cell)];
    const layer = async (graph, value, matrix) =>
      oneTextLayers(graph)(value, matrix, await graph.floats(Float32Array.from(bias)));
    const expected = tokens.flatMap((token) => exact(weight, token).map((cell, row) => cell + bias[row]));
    expect(error(await productBy(weight, tokens, layer), expected)).toBeLessThan(0.03);
  });

  it("gives zeros for a token or a row of zeros", async () => {
    const zeros = new Array(COLUMNS).fill(0);
    const product = await productBy(weight.with(0, zeros), [zeros, cells(COLUMNS)]);
    expect(product.slice(0, ROWS + 1).map(Math.abs)).toEqual(new Array(ROWS + 1).fill(0));
  });

  it("refuses rows that are not whole blocks", async () => {
    await expect(productBy([cells(100)], [])).rejects.toThrow("whole blocks of 64");
  });
});
