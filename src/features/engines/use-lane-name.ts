import { useMessages } from '../../ui/locale/locale.tsx';
import type { EngineLane } from './lane.ts';
import { messages } from './messages.ts';

export function useLaneName(): (lane: EngineLane) => string {
  const { names } = useMessages(messages);
  return (lane) => lane.label ?? names[lane.id];
}
