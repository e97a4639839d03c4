export * from './figures';
export * from './guessing';
export * from './link';
export * from './predictions';
