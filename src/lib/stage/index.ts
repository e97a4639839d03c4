export * from './clicker';
export * from './key-choice';
export * from './link';
export * from './tool';
export * from './link';
export * from './growth';
