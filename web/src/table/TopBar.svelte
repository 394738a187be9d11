<!-- @component The one bar above the board. Its controls keep their places, usable or not. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack, type ComponentProps } from 'svelte';
  import { backend } from '../backend/backend';
  import { hasPanel } from './TableLayout.svelte';
  import { isChat } from './log';
  import type { SheetName } from './MenuSheet.svelte';
  import type { TableSession } from './session.svelte';
  import Status from './Status.svelte';
  import { whyNoUndo } from './status';

  let {
    session,
    sheet = $bindable(),
    missedAfter,
    onhint,
  }: { session: TableSession; sheet: SheetName | null; missedAfter: number | null; onhint: () => void } = $props();
  const { live, playback, table } = $derived(session);
  // What was said while the page was closed is unread too.
  let readUntil = $state(untrack(() => missedAfter ?? table.rev));
  const unread = $derived(live.log.filter((entry) => entry.rev > readUntil && isChat(entry)).length);

  $effect(() => {
    if (sheet === 'log' || hasPanel.current) readUntil = table.rev;
  });
</script>

<!-- An icon alone on a phone, and with its words where there is room. -->
{#snippet control(text: string, props: ComponentProps<typeof Button>)}
  {#if hasPanel.current}
    <Button kind="quiet" {...props}>{text}</Button>
  {:else}
    <Button kind="quiet" label={text} {...props} />
  {/if}
{/snippet}

<Button kind="quiet" icon="menu" label={t('page.menu')} onclick={() => (sheet = 'menu')} />
<Status {session} />
{#if !live.television}
  <div>
    <!-- A phone has no room for an idle skip button beside the one that hides a hand. -->
    {#if hasPanel.current || playback.canSkip || session.hands.seat === null}
      {@render control(t(table.is_over && playback.isBehind ? 'page.skip.result' : 'page.skip'), {
        kind: playback.isBehind && (session.isMyTurn || table.is_over) ? 'primary' : 'quiet',
        icon: 'skip',
        disabled: !playback.canSkip,
        onclick: () => playback.skip(),
      })}
    {/if}
    {#if session.hands.seat !== null}
      {@render control(t('page.hand.hide'), { icon: 'hide', onclick: () => session.hands.cover() })}
    {/if}
    {#if hasPanel.current && table.seat !== null}
      {@render control(t('page.undo'), {
        icon: 'undo',
        disabled: !session.canUndo,
        whyNot: whyNoUndo(session),
        onclick: session.undo,
      })}
    {/if}
    <!-- While hints are off, a phone's bulb is in the menu. -->
    {#if (session.hints.areAllowed || (hasPanel.current && table.seat !== null)) && !table.is_over}
      {@render control(t('page.hint'), {
        icon: 'bulb',
        disabled: !session.hints.canAsk,
        whyNot: session.hints.whyNot,
        onclick: onhint,
      })}
    {/if}
    {@render control(t(`${table.game}.reference`), { icon: 'card', onclick: () => (sheet = 'reference') })}
    {#if hasPanel.current}
      {@render control(t('page.players'), { icon: 'people', onclick: () => (sheet = 'players') })}
    {:else}
      <span data-unread={unread || undefined}>
        {@render control(t(backend.local ? 'page.log' : 'page.conversation'), {
          icon: backend.local ? 'book' : 'chat',
          onclick: () => (sheet = 'log'),
        })}
      </span>
    {/if}
  </div>
{/if}

<style>
  div,
  span {
    position: relative;
    display: flex;
    font-size: 0.9rem;
  }
  [data-unread]::after {
    position: absolute;
    top: 3px;
    right: 2px;
    min-width: 1.5em;
    border-radius: 1em;
    background: var(--glow);
    color: #33261a;
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.5;
    text-align: center;
    content: attr(data-unread);
    pointer-events: none;
  }
</style>
