export * from './csv';
export * from './files';
export * from './reading';
export * from './sheet';
