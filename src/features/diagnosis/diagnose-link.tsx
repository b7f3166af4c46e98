import type { ReactNode } from 'react';
import { defineMessages } from '../../i18n/catalogue.ts';
import { useMessages, useSiteHref } from '../../ui/locale/locale.tsx';

export const DIAGNOSE_PATH = 'reference/diagnose/';

const messages = defineMessages({
  en: { link: 'Diagnose a server from its net_graph or stats' },
  zh: { link: '根据 net_graph 或 stats 诊断服务器' },
});

export function DiagnoseLink(): ReactNode {
  return <a href={useSiteHref()(DIAGNOSE_PATH)}>{useMessages(messages).link}</a>;
}
