"""The transformers side of bench/generation.ts and bench/neurons.ts."""

import json
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

with open(sys.argv[1], encoding="utf-8") as file:
    job = json.load(file)
torch.set_num_threads(job["threads"])
torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained(job["checkpoint"])
tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
model = AutoModelForCausalLM.from_pretrained(job["checkpoint"], dtype=torch.float32)
layers = model.model.layers


def batches(texts, size):
    """Indices of texts, sorted by length so that a batch needs little padding."""
    order = sorted(range(len(texts)), key=lambda index: len(tokenizer.encode(texts[index])))
    return [order[start:start + size] for start in range(0, len(order), size)]


def generate(prompts, max_tokens, size):
    chats = [
        tokenizer.apply_chat_template([{"role": "user", "content": prompt}], add_generation_prompt=True, tokenize=False)
        for prompt in prompts
    ]
    replies = [None] * len(chats)
    for batch in batches(chats, size):
        inputs = tokenizer(
            [chats[index] for index in batch], padding=True, padding_side="left", add_special_tokens=False,
            return_tensors="pt",
        )
        rows = model.generate(**inputs, do_sample=False, max_new_tokens=max_tokens)[:, inputs.input_ids.shape[1]:]
        for index, row in zip(batch, rows.tolist()):
            tokens = row[:row.index(tokenizer.eos_token_id)] if tokenizer.eos_token_id in row else row
            text = tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
            replies[index] = dict(text=text, tokens=len(tokens))
    return replies


class Hooks:
    """Calls see(layer, output) on every MLP activation while the block runs."""

    def __init__(self, see):
        self.handles = [
            layer.mlp.act_fn.register_forward_hook(lambda _module, _inputs, output, index=index: see(index, output))
            for index, layer in enumerate(layers)
        ]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for handle in self.handles:
            handle.remove()


def empty_counts(texts):
    return torch.zeros(len(texts), len(layers), model.config.intermediate_size, dtype=torch.int32)


def count_by_token(texts):
    """One text at a time through the whole model, and a Python loop over its tokens."""
    counts = empty_counts(texts)
    for index, text in enumerate(texts):

        def see(layer, output):
            for token in output[0]:
                counts[index, layer] += token > 0

        with Hooks(see):
            model(**tokenizer(text, return_tensors="pt"))
    return counts.flatten(1)


def count_in_batches(texts, size):
    """Sorted batches, one sum per layer, and neither the output head nor a cache."""
    counts = empty_counts(texts)
    for batch in batches(texts, size):
        inputs = tokenizer([texts[index] for index in batch], padding=True, padding_side="right", return_tensors="pt")
        real = inputs.attention_mask.bool().unsqueeze(-1)

        def see(layer, output):
            counts[batch, layer] = ((output > 0) & real).sum(1, dtype=torch.int32)

        with Hooks(see):
            model.model(**inputs, use_cache=False)
    return counts.flatten(1)


def timed(name, *arguments):
    started, used = time.perf_counter(), time.process_time()
    result = globals()[name](*arguments)
    return dict(result=result, wallSeconds=time.perf_counter() - started, cpuSeconds=time.process_time() - used)


model(**tokenizer("A first pass, to warm up.", return_tensors="pt"))
print(json.dumps([timed(*method) for method in job["methods"]], default=torch.Tensor.tolist))
