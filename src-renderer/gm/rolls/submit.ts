import { ui } from '../ui.svelte.ts';

/** The handlers of a form that rolls: Enter as it stands, Ctrl+Enter in secret, and then on to the log. */
export function rollingForm(roll: (secret: boolean) => Promise<boolean>): {
  onsubmit: (event: Event) => void;
  onkeydown: (event: KeyboardEvent) => void;
} {
  let rolling = false;
  const submit = async (event: Event, secret: boolean): Promise<void> => {
    event.preventDefault();
    if (rolling) return;
    rolling = true;
    if (await roll(secret)) ui.go('table');
    rolling = false;
  };
  return {
    onsubmit: (event) => void submit(event, false),
    onkeydown: (event) =>
      void (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event, true)),
  };
}
