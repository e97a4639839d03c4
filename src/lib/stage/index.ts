export * from './key-choice';
export * from './tool';
