import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { Dialog } from '@components/ui/Dialog';
import type { Fact } from '@lib/addition';
import * as practice from '@lib/practice';
import type { HandOver, Register } from '@lib/practice';
import { AddDialog } from './AddDialog';
import { HandOverDialog } from './HandOverDialog';
import { JoinDialog } from './JoinDialog';
import { RegisterDialog, type Draft } from './RegisterDialog';
import { ShareLink } from './ShareLink';
import type { Change } from './use-class';
import { listSums } from './words';

/** A dialog by its name, or the sums for which to make a practice link. */
export type Task =
  | 'add'
  | 'handOver'
  | 'tablets'
  | 'join'
  | 'newClass'
  | 'editClass'
  | 'erase'
  | { facts: readonly Fact[]; pupil?: number };

interface Props {
  register: Register;
  task?: Task;
  setTask(task?: Task): void;
  change: Change;
  onRead(handOver: HandOver): void;
  tell(news: string): void;
}

/** Whichever dialog is open. It stays mounted, so that a register closed half-typed is kept. */
export function Tasks({
  register,
  task,
  setTask,
  change,
  onRead,
  tell,
}: Props): JSX.Element | null {
  const [drafts, setDrafts] = useState<Record<string, Draft | undefined>>({});
  const { PRACTICE_LINK } = practice;
  const name = practice.nameOfClass(register);
  const close = (): void => setTask(undefined);

  const registerDialog = (isNew: boolean): JSX.Element => {
    const key = isNew ? '' : register.code;
    const saved: Draft = isNew
      ? { title: '', list: '' }
      : { title: register.title, size: register.size, list: practice.writeNames(register.names) };
    const finish = (next?: Task): void => {
      setDrafts({ ...drafts, [key]: undefined });
      setTask(next);
    };
    return (
      <RegisterDialog
        isNew={isNew}
        draft={drafts[key] ?? saved}
        onDraft={(draft) => setDrafts({ ...drafts, [key]: draft })}
        onSave={(details) => {
          const before = isNew ? practice.newRegister(details.size) : register;
          change((device) => practice.editRegister(device, before, details));
          finish(isNew ? 'tablets' : undefined);
        }}
        onCancel={() => finish()}
        onClose={close}
      />
    );
  };
  const join = (joined: Register): void => {
    change((device) => practice.joinClass(device, joined));
    close();
    tell(`This device now belongs to class ${joined.code}.`);
  };
  const erase = (): void => {
    change((device) => practice.eraseClass(device, register.code));
    tell(`${name} has been erased.`);
  };

  switch (task) {
    case undefined:
      return null;
    case 'add':
      return <AddDialog onRead={onRead} onClose={close} />;
    case 'handOver':
      return <HandOverDialog register={register} onClose={close} />;
    case 'join':
      return <JoinDialog onJoin={join} onClose={close} />;
    case 'newClass':
    case 'editClass':
      return registerDialog(task === 'newClass');
    case 'tablets':
      return (
        <Dialog title="Set up a tablet" class="sharing" onClose={close}>
          <p>
            Open this once on each tablet, so that they all belong to {name}. It holds no names.
          </p>
          <ShareLink
            address={PRACTICE_LINK.href('/practise/', { class: register })}
            label="QR code that sets up a tablet"
          />
          <p class="note">
            Or open this page there, choose “Join a class”, and type{' '}
            <strong>{PRACTICE_LINK.settings.class.write(register)}</strong>.
          </p>
        </Dialog>
      );
    case 'erase':
      return (
        <Confirm title={`Erase ${name}?`} action="Yes, erase it" onConfirm={erase} onClose={close}>
          All its names and results will go from this device. Only a backup or another tablet could
          bring them back.
        </Confirm>
      );
    default:
      return (
        <Dialog title="Practise these sums" class="sharing" onClose={close}>
          <p>This link asks just {listSums(task.facts)}. It holds no names.</p>
          <ShareLink
            address={PRACTICE_LINK.href('/practise/', {
              ...task,
              for: practice.isHome(register) ? undefined : register,
            })}
            label="QR code of the practice link"
          />
        </Dialog>
      );
  }
}
