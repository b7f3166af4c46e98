import { useState, type DragEvent, type ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface FilePickerProps {
  accept?: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FilePicker({ accept, onFile, children }: FilePickerProps): ReactNode {
  return (
    <label className="button button-plain">
      <Icon name="upload" />
      {children}
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        onChange={(event) => {
          const file = event.target.files?.[0];
          // Cleared, so that choosing the same file again counts as a change.
          event.target.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}

interface FileDropProps {
  /** Shown over the area while a file is held above it. */
  hint: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

/** Makes an area take a dropped file. Put a `FilePicker` in it for the keyboard. */
export function FileDrop({ hint, onFile, children }: FileDropProps): ReactNode {
  const [isOver, setIsOver] = useState(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setIsOver(true);
  }

  function leave(event: DragEvent): void {
    if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setIsOver(false);
  }

  function drop(event: DragEvent): void {
    setIsOver(false);
    const file = event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  }

  return (
    <div className="file-drop" onDragOver={hover} onDragLeave={leave} onDrop={drop}>
      {children}
      {isOver && (
        <div className="file-drop-hint">
          <span>{hint}</span>
        </div>
      )}
    </div>
  );
}
