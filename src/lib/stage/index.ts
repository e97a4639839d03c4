export * from './accepted';
export * from './activity';
export * from './clicker';
export * from './growth';
export * from './key-choice';
export * from './link';
export * from './noted';
export * from './tool';
