export * from './experiment';
export * from './simulate';
export { createStream, nextOutcome, nextThrow, type ThrowStream } from './stream';
export * from './totals';
export * from './trace';
