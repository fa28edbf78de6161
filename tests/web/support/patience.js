/* How long a browser test waits for what it expects. Only a failing test waits this long. */

export const PATIENCE_MILLISECONDS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 60);
