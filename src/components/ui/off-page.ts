/** Has a job done, and returns the way to disown its result. */
export type Send<Job, Result> = (job: Job, done: (result: Result) => void) => () => void;

/** Does long work in a worker, which answers on the port that it is sent, or else in the page. */
export function offPage<Job, Result>(
  startWorker: () => Worker,
  inPage: (job: Job) => Result,
): Send<Job, Result> {
  let worker: Worker | undefined;
  // A sandboxed iframe with no origin of its own may not start one, for instance.
  let workerFailed = false;

  return (job, done) => {
    const { port1, port2 } = new MessageChannel();
    let wanted = true;
    const doInPage = (): void => {
      workerFailed = true;
      setTimeout(() => wanted && done(inPage(job)));
    };
    const doInWorker = (): void => {
      try {
        worker ??= startWorker();
        worker.onerror = doInPage;
        port1.onmessage = ({ data }) => wanted && done(data);
        worker.postMessage(job, [port2]);
      } catch {
        doInPage();
      }
    };
    if (workerFailed) doInPage();
    else doInWorker();
    return () => {
      wanted = false;
      port1.close();
    };
  };
}
