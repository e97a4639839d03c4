export * from './engine';
export * from './kind';
export * from './schemas';
export * from './when';
