import { mount, unmount } from 'svelte';
import PasswordSheet from './PasswordSheet.svelte';

/** Tries what the player types, and gives the first success; or nothing, if they give up. */
export function askPassword<T>(attempt: (password: string) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const finish = (result?: T) => {
      removeEventListener('popstate', giveUp);
      void unmount(sheet);
      resolve(result);
    };
    const giveUp = () => finish();
    const onpassword = (password: string) => attempt(password).then(finish);
    const sheet = mount(PasswordSheet, { target: document.body, props: { onpassword, onclose: giveUp } });
    addEventListener('popstate', giveUp);
  });
}
