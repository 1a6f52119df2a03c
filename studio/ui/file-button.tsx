import { Button } from '@sanity/ui'
import { useRef, type ComponentProps, type ReactNode } from 'react'

interface Props extends Pick<ComponentProps<typeof Button>, 'icon' | 'mode' | 'tone' | 'loading'> {
  accept?: string
  onChoose(file: File): void
}

export function FileButton({ accept, onChoose, ...buttonProps }: Props): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button {...buttonProps} text="Choose a file" onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? []
          if (file) onChoose(file)
          // Otherwise selecting the same file again, after fixing it, would not fire a change event.
          currentTarget.value = ''
        }}
      />
    </>
  )
}
