/** Pages that are all stage. Each `name` starts "… needs JavaScript". */
export const staged = {
  classroom: {
    title: 'Classroom mode',
    heading: 'Round the Clock in the classroom',
    description:
      'Teach addition with two dice on a projector or whiteboard: a team race, adding practice with ten frames and number lines, and finding all the ways.',
    name: 'The classroom',
  },
  lesson: {
    title: 'Start a lesson',
    heading: 'A lesson on the projector',
    description:
      'Teach a whole maths lesson on the projector with one button, from its title to the exit question, with your notes in a second window.',
    name: 'The lesson',
    withoutScripts: 'Every plan can be read and printed without it.',
  },
};
