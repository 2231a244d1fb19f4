type Reply<Answer> = { readonly id: number } & (
  | { readonly answer: Answer }
  | { readonly share: number }
  | { readonly fault: string }
);

interface Waiting<Answer> extends PromiseWithResolvers<Answer> {
  readonly onProgress?: (share: number) => void;
}

/** Puts questions to a worker that runs `answerWith`. The worker starts with the first question. */
export class WorkerLine<Question, Answer> {
  readonly #start: () => Worker;
  readonly #waiting = new Map<number, Waiting<Answer>>();
  #worker: Worker | null = null;
  #asked = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  open(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = this.#start();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.close(new Error(message ?? 'The worker did not start.'));
    return this.#worker;
  }

  ask(question: Question, onProgress?: (share: number) => void): Promise<Answer> {
    const waiting = { ...Promise.withResolvers<Answer>(), onProgress };
    this.#waiting.set(++this.#asked, waiting);
    this.open().postMessage({ id: this.#asked, question });
    return waiting.promise;
  }

  /** Ends the worker and rejects what it has not answered. */
  close(reason: unknown = new Error('The worker was stopped.')): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #hear(reply: Reply<Answer>): void {
    const waiting = this.#waiting.get(reply.id);
    if ('share' in reply) waiting?.onProgress?.(reply.share);
    else if ('fault' in reply) waiting?.reject(new Error(reply.fault));
    else waiting?.resolve(reply.answer);
    if (!('share' in reply)) this.#waiting.delete(reply.id);
  }
}

/** The worker's end of the line. */
export function answerWith<Question, Answer>(
  ready: Promise<void>,
  work: (question: Question, onProgress: (share: number) => void) => Answer,
): void {
  self.onmessage = async ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
    const reply = (message: Reply<Answer>): void => self.postMessage(message);
    try {
      await ready;
      reply({ id, answer: work(question, (share) => reply({ id, share })) });
    } catch (error) {
      reply({ id, fault: error instanceof Error ? error.message : String(error) });
    }
  };
}
