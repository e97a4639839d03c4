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
  const { options, sections, chosen } = tool;
  const optionsIn = (section?: string): (JSX.Element | false)[] =>
    options.map(
      (option, at) =>
        sections?.[at] === section && (
          <option key={at} selected={at === chosen}>
            {option}
          </option>
        ),
    );
  return (
    <span class="tool-menu">
      {labelled && <span aria-hidden="true">{tool.label}</span>}
      <select
        class="button"
        aria-label={tool.label}
        onChange={(event) => tool.onChoose(event.currentTarget.selectedIndex)}
      >
        {sections
          ? [...new Set(sections)].map((section, at) => (
              <optgroup key={at} label={section}>
                {optionsIn(section)}
              </optgroup>
            ))
          : optionsIn()}
      </select>
      <Icon name="down" />
    </span>
  );
}
