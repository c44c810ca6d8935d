"""Writes what transformers makes of conversations with tools on Granite: tests/fixtures/engine/granite-tools.json."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

NAME = "ibm-granite/granite-4.0-350m"
OUT = Path(__file__).parent.parent / "tests" / "fixtures" / "engine" / "granite-tools.json"
TOOL = {
    "name": "get_weather",
    "description": "Gives today's weather in a city, in °C.",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
}
QUESTIONS = ["What is the weather in Oslo?", "Wie ist das Wetter in Köln?", "大阪の天気を教えてください。"]
CALL = {"name": "get_weather", "arguments": {"city": "Oslo"}}
RESULT = '{"degrees": 4, "sky": "rain"}'

tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)


def reply_to(messages):
    tools = [{"type": "function", "function": TOOL}]
    inputs = tokenizer.apply_chat_template(
        messages, tools=tools, add_generation_prompt=True, return_tensors="pt", return_dict=True
    )
    length = inputs["input_ids"].shape[1]
    tokens = model.generate(**inputs, max_new_tokens=40, do_sample=False)[0, length:]
    return {"inputTokens": length, "text": tokenizer.decode(tokens, skip_special_tokens=True)}


asked = [{"question": text, **reply_to([{"role": "user", "content": text}])} for text in QUESTIONS]
told = reply_to(
    [
        {"role": "user", "content": QUESTIONS[0]},
        {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "function": CALL}]},
        {"role": "tool", "content": RESULT},
    ]
)
expected = {"tool": TOOL, "asked": asked, "told": {"result": RESULT, **told}}
OUT.write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
