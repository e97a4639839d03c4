export * from './link';
export * from './worksheet';
