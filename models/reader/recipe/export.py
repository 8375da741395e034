"""Writes a checkpoint out as the 8-bit ONNX graphs, labels and vocabulary that ship."""

import argparse
import io
import json
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import DefaultWeightOnlyQuantConfig, MatMulNBitsQuantizer
from torch import Tensor, nn

from .labels import Labels
from .network import MENTION_WIDTH, Arcs, Reader
from .objective import Objective
from .treebanks import ewt

SHIPPED = Path(__file__).parent.parent


class ByteEmbedding(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.scales = nn.Buffer(weight.abs().amax(1, keepdim=True) / 127)
        self.values = nn.Buffer((weight / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return self.values[ids].float() * self.scales[ids]


class OneSentence(nn.Module):
    """Every head at once. Pair labels are square: a row a dependant or predicate, a column a head or argument."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader
        reader.embeddings.word_embeddings = ByteEmbedding(reader.embeddings.word_embeddings.weight.detach())

    def forward(self, ids: Tensor, shapes: Tensor, firsts: Tensor) -> list[Tensor]:
        reader = self.reader
        words = reader.encode(ids, shapes, torch.arange(ids.shape[0]))[firsts]
        at = torch.arange(firsts.shape[0])
        labels = [reader.heads[name](words) for name in ("classes", "tags", "kinds")]
        labels += [pairs(words, at[:, None], at[None]) for pairs in (reader.relations, reader.roles)]
        arcs = Arcs.scores(*reader.arcs.sides(words)).log_softmax(-1)
        events = reader.heads["events"](words).softmax(-1)[:, 1]
        scores = [arcs, events, reader.heads["senses"](words), reader.heads["mentions"](words), words]
        return [logits.argmax(-1).int() for logits in labels] + scores


def traced(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str]) -> onnx.ModelProto:
    buffer = io.BytesIO()
    axes = {name: {0: f"{name}_length"} for name in inputs}
    torch.onnx.export(
        module.eval(), tuple(inputs.values()), buffer, input_names=list(inputs), output_names=outputs,  # type: ignore[arg-type]
        dynamic_axes=axes, opset_version=17, dynamo=False,
    )  # fmt: skip
    return onnx.load_from_string(buffer.getvalue())


def gemms_as_matmuls(model: onnx.ModelProto) -> None:
    """The quantiser takes only MatMul, and a linear layer over a matrix is traced as Gemm."""
    weights = {weight.name: weight for weight in model.graph.initializer}
    nodes = []
    for node in model.graph.node:
        if node.op_type != "Gemm":
            nodes.append(node)
            continue
        rows, weight, bias = node.input
        weights[weight].CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weights[weight]).T, weight))
        nodes.append(onnx.helper.make_node("MatMul", [rows, weight], [f"{node.name}/product"], node.name))
        nodes.append(onnx.helper.make_node("Add", [f"{node.name}/product", bias], node.output))
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)


def quantised(model: onnx.ModelProto) -> onnx.ModelProto:
    """MatMulNBits scales its inputs row by row, so a word's reading never depends on its neighbours' range."""
    gemms_as_matmuls(model)
    config = DefaultWeightOnlyQuantConfig(block_size=64, is_symmetric=True, accuracy_level=4, bits=8)
    quantiser = MatMulNBitsQuantizer(model, algo_config=config)
    quantiser.process()
    result: onnx.ModelProto = quantiser.model.model
    return result


def rolesets(data: Path) -> dict[str, list[str]]:
    """The PropBank rolesets seen for each verb, commonest first."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in ewt(data, "train"):
        for predicate in sentence.predicates or []:
            if sentence.syntax and sentence.syntax.classes[predicate.word] in ("VERB", "AUX"):
                seen[sentence.syntax.lemmas[predicate.word].lower()][predicate.roleset] += 1
    return {lemma: [name for name, _ in counts.most_common()] for lemma, counts in sorted(seen.items())}


def export(data: Path, checkpoint: Path) -> None:
    saved = torch.load(checkpoint)
    objective = Objective(Labels(**saved["labels"]))
    objective.load_state_dict(saved["weights"])

    pieces = objective.split([["Ines", "found", "the", "key", "."]])
    inputs = {"ids": pieces.ids, "shapes": pieces.shapes, "firsts": pieces.firsts}
    outputs = ["classes", "tags", "kinds", "relations", "roles", "arcs", "events", "senses", "vectors", "states"]
    onnx.save(quantised(traced(OneSentence(objective.reader), inputs, outputs)), SHIPPED / "reader.onnx")

    pair = torch.zeros(3, dtype=torch.long)
    inputs = {"vectors": torch.zeros(2, MENTION_WIDTH), "askers": pair, "others": pair + 1}
    inputs["features"] = torch.zeros(3, 4, dtype=torch.long)
    onnx.save(traced(objective.linker, inputs, ["scores"]), SHIPPED / "linker.onnx")

    (SHIPPED / "labels.json").write_text(json.dumps(asdict(objective.labels) | {"rolesets": rolesets(data)}))
    (SHIPPED / "tokenizer.json").write_text(objective.split.tokenizer.backend_tokenizer.to_str())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checkpoint", type=Path)
    export(**vars(parser.parse_args()))
