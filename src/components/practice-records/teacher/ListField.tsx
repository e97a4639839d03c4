import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sketch } from '@components/spreadsheet/Doubts';
import { TableField, type Pasted } from '@components/spreadsheet/TableField';
import { blankClassList, CLASS_LIST, type Listed, type ListLayout } from '@lib/practice-records';
import { readTable } from '@lib/spreadsheet';

/** A pasted list, and what is read from it. */
export interface List extends Pasted<ListLayout> {
  /** Absent while there is a question or a problem. */
  readonly names?: readonly Listed[];
}

export const NO_LIST: List = { text: '', names: [] };

/** Far more than a class. A whole school's list would only be slow to refuse. */
const MOST_NAMES = 200;

const SKETCHES: Record<ListLayout, Sketch> = {
  rows: {
    name: 'One pupil on each line',
    rows: [
      ['Mira', 'Holt'],
      ['Isla', 'Marsh'],
    ],
  },
  cells: {
    name: 'A pupil in every cell',
    rows: [
      ['Mira', 'Isla'],
      ['Tobin', 'Ada'],
    ],
  },
};

function read({
  text,
  answer,
}: Pasted<ListLayout>): ReturnType<typeof readTable<ListLayout, Listed>> {
  const reading = readTable(CLASS_LIST, text, answer);
  const tooMany = typeof reading !== 'string' && reading.items.length > MOST_NAMES;
  return tooMany ? `That is ${reading.items.length} names. Use the list of one class.` : reading;
}

interface Props {
  list: List;
  placeholder: string;
  onChange(list: List): void;
}

export function ListField({ list, placeholder, onChange }: Props): JSX.Element {
  const reading = useMemo(() => read(list), [list]);
  const change = (pasted: Pasted<ListLayout>): void => {
    const next = read(pasted);
    onChange({
      ...pasted,
      names: typeof next === 'string' || next.question ? undefined : next.items,
    });
  };
  return (
    <TableField
      label="Pupils’ names (optional)"
      placeholder={placeholder}
      pasted={list}
      reading={reading}
      sketches={SKETCHES}
      blank={{ name: 'class-list', csv: blankClassList }}
      onChange={change}
    />
  );
}
