<!-- @component The frame of every screen but the board's. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { setLanguage, t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import type { Snippet } from 'svelte';
  import { SettingsSheet, SiteStatus } from './deferred';
  import GameCover from './GameCover.svelte';
  import { attempt } from './failures';
  import Logo from './Logo.svelte';
  import Title from '$kit/Title.svelte';
  import { site } from './site/site.svelte';

  interface Props {
    title: string;
    lead?: string;
    /** Whether the tab's title says that it is my turn. */
    alert?: boolean;
    /** The game whose cover is shown in the header. */
    game?: string;
    children: Snippet;
  }

  const { title, lead, alert, game, children }: Props = $props();
  const other = $derived(settings.language === 'ko' ? 'en' : 'ko');
  let settingsOpen = $state(false);
</script>

<Title text={title} {alert} />

<header class="hp-felt">
  <nav class="hp-row inner">
    <a class="hp-row" href={addressOf('')}><Logo /><span lang="en">Hanpan</span></a>
    <span class="hp-grow"></span>
    <Button kind="quiet" lang={other} onclick={() => attempt(() => setLanguage(other))}>
      {t(`page.language.${other}`)}
    </Button>
    <Button kind="quiet" icon="settings" label={t('page.settings')} onclick={() => (settingsOpen = true)} />
  </nav>
  <div class="inner heading hp-row">
    {#if game}<div class="box"><GameCover {game} /></div>{/if}
    <div class="hp-grow">
      <!-- Focus tells a screen reader that the screen has changed, as a page load would. -->
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
      {#if lead}<p>{lead}</p>{/if}
      {#if site.local}<SiteStatus {...site.local} />{/if}
    </div>
  </div>
</header>

<main class="inner">{@render children()}</main>

{#if settingsOpen}<SettingsSheet onclose={() => (settingsOpen = false)} />{/if}

<style>
  header {
    /* The cards below overlap the header, whose lower edge has saekdong stripes. */
    padding-bottom: 56px;
    border-bottom: 7px solid;
    border-image: repeating-linear-gradient(
        90deg,
        #b93d22 0 22px,
        #f2b632 0 44px,
        #fbf1da 0 66px,
        #2f9c95 0 88px,
        #e98bb0 0 110px,
        #4b4a9e 0 132px
      )
      0 0 7;
  }
  .inner {
    max-width: 62rem;
    margin-inline: auto;
    padding-inline: 14px;
  }
  nav {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0;
    padding-top: 8px;
  }
  a {
    gap: 10px;
    min-height: var(--touch);
    color: inherit;
    font: 1.4rem var(--font-display);
    text-decoration: none;
  }
  .box {
    width: clamp(96px, 18vw, 170px);
    border: 3px solid #fbf1da;
    border-radius: 10px;
    background: #fbf1da;
    box-shadow: 0 4px 10px #0006;
    rotate: -3deg;
  }
  .heading > .hp-grow {
    flex-basis: 9rem;
  }
  .heading {
    flex-wrap: wrap;
    gap: clamp(12px, 2vw, 22px);
    padding-top: clamp(10px, 2.5vw, 28px);
  }
  h1 {
    outline: none;
    font-size: clamp(1.7rem, 5vw, 2.7rem);
  }
  p {
    margin-top: 4px;
    font-size: clamp(0.9rem, 2.4vw, 1.1rem);
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    margin-top: -44px;
    padding-bottom: 32px;
  }
</style>
