export * from './clicker';
export * from './key-choice';
export * from './tool';
