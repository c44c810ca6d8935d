"""Makes the expected values that the embedded engine is tested against, with transformers in fp32.

    pip install torch transformers
    python scripts/engine_expected.py [NAME ...]
"""

import json
import sys
from pathlib import Path

import torch
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedTokenizerFast

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures" / "engine"
REAL = {"smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct", "granite-350m": "ibm-granite/granite-4.0-350m"}
TEXTS = [
    "The ferry leaves at 7:45, so we'll need 120 tickets.\n\nAnswer: B",
    "¿Dónde está el pingüino? À côté de l'œuvre.",
    "今日は雨なので、図書館で本を読みます。",
    "Завтра утром мы поедем на рынок.",
    "พรุ่งนี้ฉันจะไปตลาด 🙂",
    "Hi",
    "A long road winds past the mill, the school and the harbour. " * 24 + "Where does it end?",
]
CHOICES = [("Which is it?\nAnswer:", [" A", " B", " the harbour"]), ("今日は雨なので、", ["本を読みます。", "雨"])]
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}[{{ m.role }}] {{ m.content | trim }}{{ eos_token }}\n{% endfor %}"
    "{% if add_generation_prompt %}[assistant]\n{% endif %}"
)
LLAMA3_ROPE = dict(
    rope_type="llama3", rope_theta=500.0, factor=8.0, low_freq_factor=1.0, high_freq_factor=4.0,
    original_max_position_embeddings=64,
)
GRANITE_SCALES = dict(embedding_multiplier=3.0, attention_multiplier=0.2, residual_multiplier=0.6, logits_scaling=2.0)
TINY = {
    "llama": dict(dtype=torch.bfloat16, config=dict(rope_parameters=LLAMA3_ROPE, tie_word_embeddings=True)),
    "mistral": dict(dtype=torch.float16, config=dict(sliding_window=12, head_dim=8)),
    "qwen2": dict(
        dtype=torch.float32, shard="60KB", config=dict(use_sliding_window=True, sliding_window=20, max_window_layers=1)
    ),
    "qwen3": dict(dtype=torch.bfloat16, config=dict(head_dim=16)),
    "smollm3": dict(dtype=torch.bfloat16, config=dict(no_rope_layer_interval=2, pad_token_id=None)),
    "granite": dict(dtype=torch.bfloat16, config=GRANITE_SCALES),
    "granitemoehybrid": dict(dtype=torch.bfloat16, config=dict(
        GRANITE_SCALES, layer_types=["attention"] * 2, num_local_experts=0, num_experts_per_tok=0,
        shared_intermediate_size=40, position_embedding_type="rope", mamba_n_heads=4,
    )),
}
WORD_PATTERN = r"(?i:'s|'t|'ll)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"


def tiny_tokenizer(kind):
    """Metaspace pieces for Mistral and byte-level ones for the rest; Llama and Mistral add a start token."""
    tokenizer = Tokenizer(models.BPE())
    alphabet = []
    if kind == "mistral":
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
        tokenizer.decoder = decoders.Metaspace(prepend_scheme="first")
    else:
        tokenizer.normalizer = normalizers.NFC()
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence([
            pre_tokenizers.Split(Regex(WORD_PATTERN), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ])
        tokenizer.decoder = decoders.ByteLevel()
        alphabet = pre_tokenizers.ByteLevel.alphabet()
    corpus = TEXTS + [context + "".join(choices) for context, choices in CHOICES] + ["[user] [assistant]"]
    trainer = trainers.BpeTrainer(vocab_size=320, special_tokens=["<s>", "</s>"], initial_alphabet=alphabet)
    tokenizer.train_from_iterator(corpus, trainer)
    if kind in ("llama", "mistral"):
        tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 0)])
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>", chat_template=TEMPLATE)


def save_tiny(kind, dtype, config, shard="1GB"):
    torch.manual_seed(0)
    tokenizer = tiny_tokenizer(kind)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(
        kind, vocab_size=len(tokenizer), hidden_size=32, intermediate_size=48, num_hidden_layers=2,
        num_attention_heads=4, num_key_value_heads=2, max_position_embeddings=1024, bos_token_id=0, eos_token_id=1,
        **config,
    ))
    # Fresh norms are all ones and fresh biases all zeros, which would hide a fault in either.
    for name, parameter in model.named_parameters():
        parameter.data.normal_(1.0 if "norm" in name else 0.0, 0.25)
    model.to(dtype).save_pretrained(FIXTURES / kind, max_shard_size=shard)
    tokenizer.save_pretrained(FIXTURES / kind)
    (FIXTURES / kind / "tokenizer.json").write_text(tokenizer.backend_tokenizer.to_str(), encoding="utf-8")
    return tokenizer


@torch.no_grad()
def expected_values(source, tokenizer):
    model = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)

    def greedy(ids):
        return model.generate(torch.tensor([ids]), do_sample=False, max_new_tokens=40)[0, len(ids):].tolist()

    def decode(ids):
        return tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def log_likelihood(context, continuation):
        start, ids = len(tokenizer.encode(context)), tokenizer.encode(context + continuation)
        assert ids[:start] == tokenizer.encode(context)
        log_probabilities = model(torch.tensor([ids])).logits[0].log_softmax(-1)
        return sum(log_probabilities[place - 1, ids[place]].item() for place in range(start, len(ids)))

    cases = []
    for text in TEXTS:
        ids = tokenizer.encode(text)
        messages = [{"role": "user", "content": text}]
        chat_ids = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_dict=False)
        completion = decode(ids + greedy(ids))[len(decode(ids)):]
        cases.append(dict(text=text, ids=ids, chatIds=chat_ids, completion=completion, reply=decode(greedy(chat_ids))))
    scores = [
        dict(context=context, continuations=choices, logLikelihoods=[log_likelihood(context, one) for one in choices])
        for context, choices in CHOICES + [(TEXTS[-1], [" At the school.", " A"])]
    ]
    return dict(cases=cases, scores=scores)


def write(name, values):
    (FIXTURES / f"{name}.json").write_text(json.dumps(values, ensure_ascii=False) + "\n", encoding="utf-8")


for name in sys.argv[1:] or [*TINY, *REAL]:
    if name in TINY:
        tiny = save_tiny(name, **TINY[name])
        write(name, expected_values(FIXTURES / name, tiny))
    else:
        write(name, expected_values(REAL[name], AutoTokenizer.from_pretrained(REAL[name])))
