import { createRequire } from "node:module";
import type * as Undici from "undici";
import { InputError } from "../errors.js";

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

const require = createRequire(import.meta.url);

/** Connections for an address, through the proxy that the environment names. A proxy cannot reach this machine. */
export function openDispatcher(address: string, options: Undici.Agent.Options = {}): Undici.Dispatcher {
  const hasProxy = PROXY_VARIABLES.some((name) => process.env[name]);
  if (!hasProxy || THIS_MACHINE.includes(new URL(address).hostname)) {
    // The package's index also loads its fetch, WebSocket, caches and mocks, which takes four times as long.
    const Agent: typeof Undici.Agent = require("undici/lib/dispatcher/agent.js");
    return new Agent(options);
  }
  const { EnvHttpProxyAgent }: typeof Undici = require("undici");
  try {
    // Most proxies tunnel to port 443 alone.
    return new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  } catch {
    // The value is not repeated, since it may hold a password.
    throw new InputError("HTTPS_PROXY and HTTP_PROXY must be addresses such as http://127.0.0.1:3128.");
  }
}
