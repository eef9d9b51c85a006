import { mount } from 'svelte';
import './theme.css';
import './base.css';
import Page from './shell/Page.svelte';

// Before anything is drawn, the document is the offline file itself.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;

mount(Page, { target: document.body, props: { source } });
