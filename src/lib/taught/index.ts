export * from './taught';
