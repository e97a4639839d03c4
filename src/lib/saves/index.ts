export * from './engine';
export * from './kind';
export * from './resumable';
export * from './schemas';
export * from './when';
