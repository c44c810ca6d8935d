import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { sendAhead } from "../../../data/read-ahead.js";
import { readJudgements } from "./judgement-rows.js";

await sendAhead(parentPort as MessagePort, readJudgements(workerData));
