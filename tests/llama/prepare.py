"""Fetch a small real model and write it as a GGUF file for llama-server.

uv run --group llama python tests/llama/prepare.py .cache/model.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy bfloat16
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"


def fetch(name):
    return Path(hf_hub_download(REPOSITORY, name))


def describe(out, config):
    heads, width = config["num_attention_heads"], config["hidden_size"]
    out.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    out.add_embedding_length(width)
    out.add_head_count(heads)
    out.add_rope_dimension_count(width // heads)
    for add, key in [
        (out.add_head_count_kv, "num_key_value_heads"),
        (out.add_block_count, "num_hidden_layers"),
        (out.add_feed_forward_length, "intermediate_size"),
        (out.add_context_length, "max_position_embeddings"),
        (out.add_layer_norm_rms_eps, "rms_norm_eps"),
        (out.add_rope_freq_base, "rope_theta"),
        (out.add_bos_token_id, "bos_token_id"),
        (out.add_eos_token_id, "eos_token_id"),
    ]:
        add(config[key])


def add_tokenizer(out, tokenizer):
    by_id = {id: token for token, id in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        if added["special"]:
            kinds[added["id"]] = gguf.TokenType.CONTROL
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_add_bos_token(False)
    out.add_token_list([by_id[id] for id in range(len(by_id))])
    out.add_token_types(kinds)
    out.add_token_merges(tokenizer["model"]["merges"])


def add_weights(out, config, weights):
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    size = config["hidden_size"] // config["num_attention_heads"]
    for name, values in weights.items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # Transformers rotates the two halves of a head against each other; llama.cpp rotates neighbours.
            pairs = np.arange(size).reshape(2, -1).T.ravel()
            values = values[(np.arange(0, len(values), size)[:, None] + pairs).ravel()]
        precision = np.float16 if values.ndim > 1 else np.float32
        out.add_tensor(f"{names.get_name(name.removesuffix('.weight'))}.weight", values.astype(precision))


def main(target):
    target.parent.mkdir(parents=True, exist_ok=True)
    config = json.loads(fetch("config.json").read_bytes())
    out = gguf.GGUFWriter(draft := target.with_suffix(".part"), "llama")
    describe(out, config)
    add_tokenizer(out, json.loads(fetch("tokenizer.json").read_bytes()))
    add_weights(out, config, load_file(fetch("model.safetensors")))
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
    draft.replace(target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
