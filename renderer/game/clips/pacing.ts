const POLL_MILLISECONDS = 4;

/** Lets the page handle what is waiting. Unlike a timer, a message is not slowed down in a hidden window. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/**
 * Waits until the frame that was just ordered has been drawn. Reading it earlier would freeze the page for as long as
 * that takes, which is long without a graphics card. In a hidden window nobody minds, and timers are too slow for it.
 */
export async function untilDrawn(context: WebGL2RenderingContext): Promise<void> {
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  context.flush();
  await nextTask();
  while (fence && !document.hidden && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED)
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  context.deleteSync(fence);
}
