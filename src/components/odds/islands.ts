// One entry for the page's three islands, so that they arrive as one script.
export { OnePicture } from './OnePicture';
export { Recap } from './Recap';
export { TryIt } from './TryIt';
