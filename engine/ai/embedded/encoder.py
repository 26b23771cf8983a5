"""MiniLM: where its files come from, and the vectors it gives a text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]
from tokenizers import Tokenizer

from engine.errors import Refusal

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
# MiniLM was trained on texts of this many tokens, so a longer one is read in windows.
WINDOW = 126
# The last layer keeps the subject and forgets the grammar, which is what tells moves apart.
MIDDLE_LAYERS = [f"/encoder/layer.{n}/output/LayerNorm/Add_1_output_0" for n in (2, 3)]


def fetch_model(folder: Path | None) -> Path:
    """A folder that holds the model: the one given, or else a download that is kept."""
    if folder is None:
        _download(WEIGHTS)
        return _download(TOKENIZER).parent
    if missing := [name for name in (WEIGHTS, TOKENIZER) if not (folder / name).is_file()]:
        raise Refusal(
            f"The model folder {folder} has no {' and no '.join(missing)}. "
            f"Copy what is missing from https://huggingface.co/{REPOSITORY}."
        )
    return folder


def _download(name: str) -> Path:
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    # The hub's own errors, its HTTP client's and the disk's have no narrower base in common.
    except Exception as error:
        raise Refusal(
            f"The embedded model {REPOSITORY} could not be downloaded: {error.__cause__ or error}. "
            f"Try again, or set GREENROOM_MODEL_DIR to a folder with {WEIGHTS} and {TOKENIZER}."
        ) from error


@dataclass(frozen=True)
class Encoding:
    meaning: Floats
    """What the text is about. Of unit length, so that the product of two is their cosine."""
    form: Floats
    """How it is put: one row for each pair of neighbouring tokens."""


class Encoder:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # The server's threads already keep the cores busy.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        threadpool_limits(1, "blas")
        try:
            tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            model = (folder / WEIGHTS).read_bytes() + b"".join(map(_extra_output, MIDDLE_LAYERS))
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        # Both libraries raise direct subclasses of Exception for a damaged file.
        except Exception as error:
            raise Refusal(f"The embedded model in {folder} cannot be loaded: {error}") from error
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def encode(self, text: str) -> Encoding:
        start, *ids, end = self._tokenizer.encode(text).ids
        windows = np.array_split(np.array(ids, dtype=np.int64), len(ids) // WINDOW + 1)
        runs = [self._run([start, *window, end]) for window in windows]
        lower, upper, last = (np.concatenate(layer) for layer in zip(*runs, strict=True))
        mean = last.mean(axis=0)
        return Encoding(mean / np.linalg.norm(mean), np.hstack([lower[:-1], upper[1:]]))

    def has_word(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def _run(self, ids: list[int]) -> list[Floats]:
        batch = np.array([ids], dtype=np.int64)
        inputs = {
            "input_ids": batch,
            "attention_mask": np.ones_like(batch),
            "token_type_ids": np.zeros_like(batch),
        }
        layers = self._session.run([*MIDDLE_LAYERS, "last_hidden_state"], inputs)
        return [layer[0] for layer in layers]


def _extra_output(name: str) -> bytes:
    """Protocol Buffers merges what is appended to a message, so these bytes add an output."""
    message = name.encode()
    # From the inside out: ValueInfoProto.name, GraphProto.output, ModelProto.graph.
    for field in (1, 12, 7):
        message = bytes([field << 3 | 2, len(message)]) + message
    return message
