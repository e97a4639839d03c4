import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { PartsFigure } from '@lib/addition';
import { Drawing } from './Drawing';
import { Counter, HEIGHT, Label, WIDTH, Whole, type PictureProps } from './marks';

export function PartWhole({ figure, step, compact }: PictureProps<PartsFigure>): JSX.Element {
  const { parts, pair } = figure;
  const three = parts.length > 2;
  const radius = three ? 33 : 44;
  const spread = three ? 130 : compact ? 170 : 270;
  const [width, height] = compact ? [three ? 520 : 360, 200] : [WIDTH, HEIGHT];
  const whole = { x: width / 2, y: parts.length > 0 ? radius + 2 : height / 2 };
  const y = height - radius - 7;
  const xOf = (position: number): number => whole.x + (position - (parts.length - 1) / 2) * spread;

  return (
    <Drawing step={step} width={width} height={height}>
      {pair !== undefined && (
        <>
          <rect
            class="box"
            x={xOf(0) - radius - 6}
            y={y - radius - 6}
            width={spread + 2 * radius + 12}
            height={2 * radius + 12}
            rx={radius + 6}
          />
          <Label class="figure" x={xOf(0) - radius - 48} y={y}>
            {pair}
          </Label>
        </>
      )}
      <path
        class="rule"
        d={parts.map((_, position) => `M${whole.x} ${whole.y}L${xOf(position)} ${y}`).join('')}
      />
      {parts.map(({ which, value }, position) =>
        // An empty part, or a hidden one, is only an outline.
        value ? (
          <Counter
            key={which}
            which={which}
            x={xOf(position)}
            y={y}
            radius={radius}
            label={value}
          />
        ) : (
          <g key={which} class={`outline ${DIE_CLASSES[which]}${value === 0 ? ' empty' : ''}`}>
            <circle cx={xOf(position)} cy={y} r={radius} />
            <Label x={xOf(position)} y={y}>
              {value ?? '?'}
            </Label>
          </g>
        ),
      )}
      <Whole {...whole} radius={radius} value={step.total} />
    </Drawing>
  );
}
