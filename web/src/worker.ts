// Runs the library. The first message is its module; each later one is a request.

interface Library {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  respond(): number;
}

let library: Promise<Library> | undefined;

function respond(library: Library, request: string): string {
  // The buffer may move, and the memory may grow, with each call.
  const bytes = (length: number): Uint8Array => {
    const start = library.buffer(length) >>> 0;
    return new Uint8Array(library.memory.buffer, start, length);
  };
  const encoded = new TextEncoder().encode(request);
  bytes(encoded.length).set(encoded);
  return new TextDecoder().decode(bytes(library.respond()));
}

onmessage = ({ data }: MessageEvent<string>): void => {
  if (library === undefined) {
    const binary = atob(data);
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    library = WebAssembly.instantiate(bytes).then(({ instance }) => instance.exports as unknown as Library);
    return;
  }
  library.then((ready) => postMessage(respond(ready, data))).catch(() => postMessage(null));
};
