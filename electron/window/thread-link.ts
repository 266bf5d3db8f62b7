import type { MessagePort, Worker } from 'node:worker_threads';

/** Functions as another thread sees them. */
export type Remote<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Message = { id: number } & ({ name: string; args: unknown[] } | { value: unknown } | { error: unknown });

/** Lets the thread at the other end call `own`, and gives its functions in return. Messages keep their order. */
export function linkThreads<Theirs>(port: MessagePort | Worker, own: object): Remote<Theirs> {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let lastId = 0;

  port.on('message', async (message: Message) => {
    const { id } = message;
    if ('name' in message) {
      try {
        port.postMessage({ id, value: await Reflect.get(own, message.name)(...message.args) });
      } catch (error) {
        port.postMessage({ id, error });
      }
      return;
    }
    if ('error' in message) waiting.get(id)?.reject(message.error);
    else waiting.get(id)?.resolve(message.value);
    waiting.delete(id);
  });
  port.once('exit', () => {
    for (const { reject } of waiting.values()) reject(new Error('The thread ended before it answered'));
  });

  return remote((name, args) => {
    const answer = Promise.withResolvers();
    port.postMessage({ id: ++lastId, name, args });
    waiting.set(lastId, answer);
    return answer.promise;
  });
}

/** An object whose every function goes through `send`. */
export function remote<Functions>(send: (name: string, args: unknown[]) => Promise<unknown>): Remote<Functions> {
  const get =
    (_target: object, name: string) =>
    (...args: unknown[]) =>
      send(name, args);
  return new Proxy({}, { get }) as Remote<Functions>;
}
