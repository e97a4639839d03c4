import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import type { Tool } from '@lib/stage';

interface Props {
  tool: Tool;
  /** A menu shows what it is for, as well as what is chosen. */
  labelled?: boolean;
  onUse?(): void;
}

export function ToolControl({ tool, labelled, onUse }: Props): JSX.Element {
  if ('onPress' in tool) {
    const press = (): void => {
      onUse?.();
      tool.onPress();
    };
    return (
      <button
        type="button"
        class="button"
        aria-disabled={tool.off}
        aria-pressed={tool.pressed}
        onClick={tool.off ? undefined : press}
      >
        {tool.label}
      </button>
    );
  }
  return (
    <span class="tool-menu">
      {labelled && <span aria-hidden="true">{tool.label}</span>}
      <select
        class="button"
        aria-label={tool.label}
        onChange={(event) => tool.onChoose(event.currentTarget.selectedIndex)}
      >
        {tool.options.map((option, index) => (
          <option key={option} selected={index === tool.chosen}>
            {option}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}
