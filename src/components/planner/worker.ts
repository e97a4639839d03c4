import { chancesOfLength, type LengthJob } from '@lib/planner';

onmessage = ({ data, ports: [reply] }: MessageEvent<LengthJob>) =>
  reply!.postMessage(chancesOfLength(data));
