import type { ReactNode } from 'react';
import type { CaptureStream } from '../../formats/capture/capture.ts';
import { processLabel } from '../../formats/capture/choose-stream.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';

interface StreamPickerProps {
  streams: CaptureStream[];
  chosen: CaptureStream;
  onChoose: (stream: CaptureStream) => void;
}

export function StreamPicker({ streams, chosen, onChoose }: StreamPickerProps): ReactNode {
  const m = useMessages(messages);
  return (
    <div className="capture-actions">
      <Select
        label={m.stream}
        value={streams.indexOf(chosen)}
        options={streams.map((stream, index) => ({
          value: index,
          label: m.streamOption(processLabel(stream), index + 1, stream.frameTimesMs.length),
        }))}
        onChange={(index) => onChoose(streams[index] ?? chosen)}
      />
      <span className="capture-aside">{m.streamChoice(streams.length)}</span>
    </div>
  );
}
