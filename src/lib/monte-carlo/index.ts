export * from './experiment';
export * from './simulate';
export { createStream, nextOutcome, type ThrowStream } from './stream';
export * from './trace';
