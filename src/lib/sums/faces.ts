import { ADDENDS } from '@lib/addition';
import { anyKit } from '@lib/game-link';
import { oneOf, type ValuesOf } from '@lib/platform';
import { sameKit, STANDARD_KIT, type Kit } from '@lib/rules';

/** The faces that dice to add can have. */
export const FACE_RANGES = ['1-6', '0-10'] as const;
export type Faces = (typeof FACE_RANGES)[number];

export const KITS: Record<Faces, Kit> = { '1-6': STANDARD_KIT, '0-10': [ADDENDS, ADDENDS] };

export const FACES_SETTINGS = { kit: anyKit, faces: oneOf(FACE_RANGES) };

export function facesFromLink({ faces, kit }: ValuesOf<typeof FACES_SETTINGS>): Faces {
  return faces ?? (kit && sameKit(kit, KITS['0-10']) ? '0-10' : '1-6');
}
