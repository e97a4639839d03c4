export * from './illustration';
