"""Makes the expected values of the neurons study with forward hooks in transformers, in fp32.

    pip install torch transformers scipy
    python scripts/neurons_expected.py [NAME ...]
"""

import base64
import json
import sys
import zlib
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from scipy import stats
from transformers import AutoModelForCausalLM, AutoTokenizer, PreTrainedTokenizerFast

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
CHECKPOINTS = {path.name: path for path in (FIXTURES / "engine").iterdir() if path.is_dir()}
CHECKPOINTS["smollm2"] = "HuggingFaceTB/SmolLM2-135M-Instruct"

# Only characters that the tiny tokenizers know. The last English text needs more than one pass.
TEXTS = {
    "en": [
        "The ferry leaves at 7:45, so we'll need 120 tickets.",
        "Where is the school?",
        "We need a road to the harbour.",
        "A long road winds past the mill, the school and the harbour. " * 19 + "Where does it end?",
    ],
    "ja": ["今日は雨なので、図書館で本を読みます。", "今日は本を読みます。", "図書館は雨です。"],
}
REVIEWS = ["Dónde está el tren, es horrible.", "Buen hotel, ideal.", "Ay, la sopa está helada.", "Todo fue genial, de verdad."]
WORDING = {
    "en": dict(instruction="Was it {positive} or {negative}?", review="The note", answer="Answer", positive="good", negative="bad"),
    "es": dict(instruction="¿Dices {positive} o {negative}?", review="Apunte", answer="Dilo", positive="bueno", negative="malo"),
}

torch.set_grad_enabled(False)


def activation(layer):
    return layer.shared_mlp.activation if hasattr(layer, "shared_mlp") else layer.mlp.act_fn


@contextmanager
def hooked(model, hook):
    handles = [
        activation(layer).register_forward_hook(lambda _module, _inputs, output, index=index: hook(index, output))
        for index, layer in enumerate(model.model.layers)
    ]
    yield
    for handle in handles:
        handle.remove()


def active(model, ids):
    """As [layers, tokens, neurons]."""
    seen = []
    with hooked(model, lambda _layer, output: seen.append(output[0] > 0)):
        model(torch.tensor([ids]))
    return torch.stack(seen).numpy()


def loss(model, ids, silenced=None):
    def silence(layer, output):
        if silenced:
            output[..., silenced[layer]] = 0

    with hooked(model, silence):
        return model(torch.tensor([ids]), labels=torch.tensor([ids])).loss.item() * (len(ids) - 1)


def relative_change(after, before, tokens):
    """The ratio estimator's interval, with texts as the sampled units."""
    differences = after - before
    mean = differences.sum() / tokens.sum()
    error = stats.sem(differences - mean * tokens) / tokens.mean()
    low, high = stats.t.interval(0.95, len(tokens) - 1, mean, error)
    return dict(value=np.expm1(mean), low=np.expm1(low), high=np.expm1(high))


def review_prompt(language, review):
    wording = WORDING[language]
    return f"\n{wording['instruction'].format(**WORDING['en'])}\n\n{wording['review']}: {review}\n\n{wording['answer']}: "


def overlap(model, tokenizer, neurons):
    english, native = (
        np.stack([active(model, tokenizer.encode(review_prompt(language, review)))[:, -1] for review in REVIEWS])
        for language in ["en", "es"]
    )
    cells = dict(both=english & native, onlyEnglish=english & ~native, onlyNative=~english & native, neither=~english & ~native)
    shares = {}
    for language, layers in neurons.items():
        first, second = (
            np.concatenate([side[:, layer, own] for layer, own in enumerate(layers)], 1).mean(1) for side in [english, native]
        )
        shares[language] = dict(english=first.mean(), native=second.mean())
    return dict(lines={name: cell.sum(2).mean(0).tolist() for name, cell in cells.items()}, shares=shares)


def expected_values(source):
    tokenizer = AutoTokenizer.from_pretrained(source) if isinstance(source, str) else stored_tokenizer(source)
    model = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    layers = model.config.num_hidden_layers
    width = getattr(model.config, "shared_intermediate_size", model.config.intermediate_size)
    neurons = {
        language: [[(offset + 5 * layer + 11 * step) % width for step in range(4)] for layer in range(layers)]
        for offset, language in enumerate(TEXTS)
    }
    languages = {}
    for language, texts in TEXTS.items():
        sequences = [tokenizer.encode(text) for text in texts]
        counts = sum(active(model, ids).sum(1) for ids in sequences)
        predicted = np.array([len(ids) - 1 for ids in sequences])
        intact = np.array([loss(model, ids) for ids in sequences])
        ablated = {name: np.array([loss(model, ids, own) for ids in sequences]) for name, own in neurons.items()}
        languages[language] = dict(
            tokens=sum(map(len, sequences)),
            counts=base64.b64encode(zlib.compress(counts.astype("<u2").tobytes(), 9)).decode(),
            perplexity=np.exp(intact.sum() / predicted.sum()),
            ablated={name: np.exp(losses.sum() / predicted.sum()) for name, losses in ablated.items()},
            changes={name: relative_change(losses, intact, predicted) for name, losses in ablated.items()},
        )
    inputs = dict(texts=TEXTS, reviews=REVIEWS, wording=WORDING, neurons=neurons)
    return dict(**inputs, languages=languages, overlap=overlap(model, tokenizer, neurons))


def stored_tokenizer(folder):
    """AutoTokenizer would swap in the architecture's usual rules for those of the tiny tokenizer."""
    return PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))


for name in sys.argv[1:] or CHECKPOINTS:
    values = json.dumps(expected_values(CHECKPOINTS[name]), ensure_ascii=False)
    (FIXTURES / "neurons" / f"{name}.json").write_text(values + "\n", encoding="utf-8")
