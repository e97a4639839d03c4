export * from './link';
export * from './mystery';
export * from './sample';
export * from './state';
export * from './words';
