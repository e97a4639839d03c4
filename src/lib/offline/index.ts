export * from './copy';
export * from './readiness';
export * from './release';
