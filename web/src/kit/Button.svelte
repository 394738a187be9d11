<!-- @component A button, or with `href` a link that looks like one. With only an icon, it needs a `label`. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { addressOf } from './address';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';
  import { toast } from './notices.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    kind?: 'plain' | 'primary' | 'quiet';
    icon?: IconName;
    label?: string;
    wide?: boolean;
    /** It stays focusable, so that a keyboard or screen reader keeps its place when the turn passes. */
    disabled?: boolean;
    /** Why it is disabled: its tooltip, and the answer to a tap. */
    whyNot?: string;
    type?: 'button' | 'submit';
    /** A screen's path, or a whole address. */
    href?: string;
    download?: string;
    target?: string;
  }

  const {
    kind = 'plain',
    icon,
    label,
    wide,
    disabled,
    whyNot,
    type = 'button',
    href,
    onclick,
    children,
    ...rest
  }: Props = $props();

  function refuse(event: Event): void {
    event.preventDefault();
    if (whyNot) toast(whyNot);
  }
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  {...href ? { href: addressOf(href) } : { type }}
  {...rest}
  class={['button', kind, { wide, bare: !children }, rest.class]}
  aria-label={label ?? rest['aria-label']}
  title={whyNot ?? label ?? rest.title}
  aria-disabled={disabled || undefined}
  onclick={disabled ? refuse : onclick}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    position: relative;
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0.2em 0.9em;
    border: 1.5px solid var(--edge, var(--line-strong));
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 -3px 0 var(--lip, var(--surface-2));
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition: filter 0.12s;
  }
  .primary {
    --edge: var(--accent-edge);
    --lip: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: inherit;
  }
  .wide {
    width: 100%;
  }
  .bare {
    flex: none;
    padding: 0;
  }
  .button:active {
    box-shadow: none;
  }
  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.05);
    }
    .quiet:hover {
      background: #8882;
    }
  }
  .button[aria-disabled] {
    box-shadow: none;
    opacity: 0.45;
    cursor: default;
  }
</style>
