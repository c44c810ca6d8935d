import { describe } from "vitest";
import { GRANITE, REAL_MODEL, testParity } from "../support/engine-parity.js";

describe("SmolLM2-135M-Instruct against transformers", () => testParity(REAL_MODEL, "smollm2"));
describe("Granite 4.0 350M against transformers", () => testParity(GRANITE, "granite-350m"));
