export * from './figures';
export * from './link';
export * from './predictions';
