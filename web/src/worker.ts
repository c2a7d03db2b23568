// Runs the WebAssembly module, away from the page's thread.

import type { FromWorker, ToWorker } from "./protocol";

interface Library {
  memory: WebAssembly.Memory;
  queenside_buffer(length: number): number;
  queenside_answer(): number;
}

const MILLISECONDS_BETWEEN_REPORTS = 100;

const send: (message: FromWorker) => void = (message) => postMessage(message);

let lastReport = 0;
function reportProgress(progress: number): void {
  if (performance.now() - lastReport >= MILLISECONDS_BETWEEN_REPORTS) {
    lastReport = performance.now();
    send({ progress });
  }
}

function answer(library: Library, request: string): FromWorker {
  const buffer = (length: number): Uint8Array => {
    // Past 2 GiB an address arrives negative. Asking may also replace the memory's buffer.
    const address = library.queenside_buffer(length) >>> 0;
    return new Uint8Array(library.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  buffer(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(buffer(library.queenside_answer()))) as FromWorker;
}

onmessage = ({ data: module }: MessageEvent<Exclude<ToWorker, string>>) => {
  const imports = { page: { report_progress: reportProgress } };
  const library = WebAssembly.instantiate(module, imports).then(
    ({ instance }) => instance.exports as unknown as Library,
  );
  onmessage = ({ data: request }: MessageEvent<string>) =>
    library
      .then((library) => answer(library, request))
      .then(send, (error: unknown) => send({ error: String(error) }));
};
