import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { homePath, packagePath } from "../lib/installation.js";

export const LANGGAP = [process.execPath, packagePath("dist/cli/main.js")];
export const HARDWARE = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, Node ${process.version}`;

export const REPEATS = 5;

const NO_TELEMETRY = { HF_HUB_DISABLE_TELEMETRY: "1", DO_NOT_TRACK: "1", WANDB_MODE: "disabled" };

export interface Measurement {
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  stdout: string;
}

/** Such as `8.2 (7.9 to 8.5)`. */
export function medianAndRange(values: readonly number[], decimals = 0): string {
  const sorted = values.toSorted((first, second) => first - second).map((value) => value.toFixed(decimals));
  return `${sorted[Math.floor(sorted.length / 2)]} (${sorted[0]} to ${sorted.at(-1)})`;
}

const scratchRoot = mkdtempSync(join(tmpdir(), "langgap-bench-"));
process.once("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A folder that is deleted when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratchRoot, "folder-"));
}

/** Times a whole process with GNU time. */
export async function measure(command: string[], env: Record<string, string> = {}): Promise<Measurement> {
  const report = join(scratchFolder(), "time");
  const child = spawn("/usr/bin/time", ["-o", report, "-f", "%e %U %S %M", ...command], {
    env: { ...process.env, ...NO_TELEMETRY, ...env },
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}:\n${stderr.slice(-3000)}`);
  const [wallSeconds = 0, user = 0, system = 0, kilobytes = 0] = readFileSync(report, "utf8")
    .split(" ")
    .map(Number);
  return { wallSeconds, cpuSeconds: user + system, peakMegabytes: Math.round(kilobytes / 1024), stdout };
}

/** The Python of an environment outside the package that has these peers, installed on demand. */
export function peerPython(...packages: string[]): string {
  const environment = process.env.LANGGAP_PEERS ?? homePath("peers");
  const python = join(environment, "bin", "python");
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", environment], { stdio: "inherit" });
  execFileSync(python, ["-m", "pip", "install", "--quiet", ...packages], { stdio: "inherit" });
  return python;
}
