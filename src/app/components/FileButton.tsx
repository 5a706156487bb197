import { useRef, type ReactNode } from 'react';

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly primary?: boolean;
  /** On a phone, `image/*` opens the photos. */
  readonly accept?: string;
  readonly children: ReactNode;
}

/** A button that opens the file picker. Unless told, it takes any file: the content decides, not the name. */
export function FileButton({ onFile, primary, accept, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className="mw-button"
        data-primary={primary}
        onClick={() => input.current?.click()}
      >
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        style={{ display: 'none' }}
        onChange={({ target: { files } }) => files?.[0] && onFile(files[0])}
      />
    </>
  );
}
