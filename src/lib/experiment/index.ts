export * from './link';
export * from './sample';
