import type { ComponentType, JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { LanguageSwitch } from '@components/ui/LanguageSwitch';
import { uiWords } from '@components/ui/words';
import { groupOf, stageWords as words, TOOL_GROUPS, type MenuTool, type Tool } from '@lib/stage';
import { ToolControl } from './ToolControl';
import './more.css';

type Sample = ComponentType<{ name: string }>;

interface Props {
  tools: readonly Tool[];
  Sample?: Sample;
  advice?: string;
  onClose(): void;
}

/** A menu whose options are shown as pictures. */
function Samples({ tool, Sample }: { tool: MenuTool; Sample: Sample }): JSX.Element {
  return (
    <div class="samples" role="group" aria-label={tool.label}>
      {tool.options.map((option, at) => (
        <button
          key={at}
          type="button"
          class="button"
          aria-pressed={at === tool.chosen}
          onClick={() => tool.onChoose(at)}
        >
          <span aria-hidden="true">
            <Sample name={tool.samples![at]!} />
          </span>
          {option}
        </button>
      ))}
    </div>
  );
}

/** Every tool that can be used now, in groups. */
export function MoreDialog({ tools, Sample, advice, onClose }: Props): JSX.Element {
  const usable = tools.filter((tool) => !('off' in tool && tool.off));
  const groups = TOOL_GROUPS.map((group) => ({
    group,
    own: usable.filter((tool) => groupOf(tool) === group),
  })).filter(({ own }) => own.length > 0);
  return (
    <Dialog title={words.more} class="more-tools" onClose={onClose}>
      {groups.map(({ group, own }) => (
        <section key={group} class={group === 'screen' ? 'quiet' : undefined}>
          <h3>{words.groups[group]}</h3>
          <div>
            {own.map((tool, at) =>
              'samples' in tool && Sample ? (
                <Samples key={at} tool={tool} Sample={Sample} />
              ) : (
                <ToolControl key={at} tool={tool} labelled onUse={onClose} />
              ),
            )}
          </div>
        </section>
      ))}
      {!import.meta.env.SINGLE_FILE && (
        <section>
          <h3>{uiWords.language.label}</h3>
          <LanguageSwitch />
        </section>
      )}
      {advice && <p class="note">{advice}</p>}
    </Dialog>
  );
}
