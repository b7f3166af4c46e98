import { useState, type DragEvent, type ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface FilePickerProps {
  accept?: string;
  multiple?: boolean;
  onFile: (file: File, ...others: File[]) => void;
  children: ReactNode;
}

export function FilePicker({ accept, multiple, onFile, children }: FilePickerProps): ReactNode {
  return (
    <label className="button button-plain">
      <Icon name="upload" />
      {children}
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={(event) => {
          const [file, ...others] = event.target.files ?? [];
          // Cleared, so that choosing the same file again counts as a change.
          event.target.value = '';
          if (file) onFile(file, ...others);
        }}
      />
    </label>
  );
}

interface FileDropProps {
  /** Shown over the area while a file is held above it. */
  hint: string;
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** Makes an area take dropped files. Put a `FilePicker` in it for the keyboard. */
export function FileDrop({ hint, onFiles, children }: FileDropProps): ReactNode {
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
    const files = [...event.dataTransfer.files];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(files);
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
