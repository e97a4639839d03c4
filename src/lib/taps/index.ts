// Every page loads this folder, so it imports no other.
export { guardTaps } from './guard';
