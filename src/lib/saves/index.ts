export * from './resumable';
export * from './schemas';
