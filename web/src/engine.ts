// The page's handle on a worker.

import type { FromWorker, Requests } from "./protocol";

// The build fills these in.
declare const WORKER_SOURCE: string;
declare const MODULE_BASE64: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const module = Uint8Array.from(atob(MODULE_BASE64), (byte) => byte.charCodeAt(0));

interface Question {
  resolve(answer: unknown): void;
  reject(error: Error): void;
  onProgress?: (fraction: number) => void;
}

/** Answers requests in order. Its worker starts with the first of them. */
export class Engine {
  #worker?: Worker;
  #questions: Question[] = [];

  ask<Kind extends keyof Requests>(
    kind: Kind,
    request: Requests[Kind][0],
    onProgress?: (fraction: number) => void,
  ): Promise<Requests[Kind][1]> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage(JSON.stringify({ kind, ...request }));
      this.#questions.push({ resolve, reject, onProgress });
    });
  }

  /** Drops the open questions, whose promises then never settle. */
  cancel(): void {
    if (this.#questions.length > 0) this.stop();
  }

  /** Ends the worker at once, whatever it is doing, and frees its memory. */
  stop(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#questions = [];
  }

  #start(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) this.#questions[0]?.onProgress?.(data.progress);
      else if ("answer" in data) this.#questions.shift()?.resolve(data.answer);
      else this.#fail(data.error);
    };
    worker.onerror = (event) => this.#fail(event.message || "the worker did not start");
    worker.postMessage(module);
    return worker;
  }

  /** A module that has trapped is not to be trusted again. */
  #fail(cause: string): void {
    const questions = this.#questions;
    this.stop();
    for (const question of questions) question.reject(new Error(cause));
  }
}
