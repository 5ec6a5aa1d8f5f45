// The library in its worker. Ending the worker is what cancels a long solve.

import type { Request, Response } from "./protocol";

declare const WORKER: string;

const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export class Engine {
  private readonly worker = new Worker(source);
  private waiting: ((response: Response | null) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      this.waiting.shift()?.(data === null ? null : (JSON.parse(data) as Response));
    };
    this.worker.postMessage(document.getElementById("module")?.textContent);
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  /** Resolves with `null` if the library has failed, and never once it is stopped. */
  ask(request: Request): Promise<Response | null> {
    this.worker.postMessage(JSON.stringify(request));
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): void {
    this.waiting = [];
    this.worker.terminate();
  }
}
