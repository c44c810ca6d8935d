import { Tokenizer as HubTokenizer } from "@huggingface/tokenizers";
import { readJson } from "../../data/json.js";
import type { Turn } from "../model.js";
import { type ChatOptions, loadChatTemplate, type TokenizerConfig, tokenText } from "./chat-template.js";
import type { Checkpoint } from "./checkpoint.js";

export interface Tokenizer {
  /** Adds the start token if the model wants one and the text does not already open with it. */
  encode(text: string): number[];
  /** Encodes a conversation, and then `reply` as the start of the assistant's turn. */
  encodeChat(messages: Turn[], options?: ChatOptions & { reply?: string }): number[];
  /** With no start token. */
  encodeAlone(text: string): number[];
  decode(tokens: number[]): string;
  endTokens: ReadonlySet<number>;
}

export async function loadTokenizer({
  name,
  tokenizerFile,
  template,
  endTokens,
}: Checkpoint): Promise<Tokenizer> {
  const config = (await readJson(template.config)) as TokenizerConfig;
  const tokenizer = new HubTokenizer((await readJson(tokenizerFile)) as object, config);
  const renderChat = await loadChatTemplate(name, template);
  const start = tokenText(config.bos_token);
  const end = tokenizer.token_to_id(tokenText(config.eos_token) ?? "");
  const encodeAlone = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  return {
    encodeAlone,
    encode: (text) => tokenizer.encode(text, { add_special_tokens: !(start && text.startsWith(start)) }).ids,
    // The template writes the special tokens itself.
    encodeChat: (messages, { reply = "", ...options } = {}) =>
      encodeAlone(renderChat(messages, options) + reply),
    decode: (tokens) =>
      tokens.length === 0
        ? ""
        : tokenizer.decode(tokens, { skip_special_tokens: true, clean_up_tokenization_spaces: false }),
    endTokens: new Set(end === undefined ? endTokens : [...endTokens, end]),
  };
}
