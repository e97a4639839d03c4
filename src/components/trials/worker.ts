import { playSlice, type Job } from '@lib/simulator';

/** Short enough that Stop feels instant, long enough that reporting back costs little. */
const SLICE_MS = 80;

onmessage = ({ data, ports: [reply] }: MessageEvent<Job>) =>
  reply!.postMessage(playSlice(data, SLICE_MS));
