import { Paperclip, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import type { PublicMessage } from '#core/features/challenge/questions'
import type { ChallengeMessage } from '#schemas/features/challenge/message'
import { MESSAGE_KINDS } from '#schemas/features/challenge/options'
import { Badge } from '#web/ui/badge'

export const MESSAGE_ELEMENT_ID = 'message'

type MessagePart = PublicMessage['parts'][number] & { clue?: string }

function ClueHighlight({ clue, children }: { clue: string | undefined; children: ReactNode }): ReactNode {
  if (!clue) return <div>{children}</div>
  return (
    <div className="rounded-md border-2 border-gold">
      <div className="p-2">{children}</div>
      <p className="flex gap-2 bg-gold px-2 py-1.5 text-sm font-medium text-navy">
        <Search className="mt-0.5" />
        <span>
          <strong>Clue:</strong> {clue}
        </span>
      </p>
    </div>
  )
}

/** Message parts are inert: a link only displays its target, and an input box is not editable. */
function PartView({
  part: { kind, text, target },
  isRevealed,
}: {
  part: MessagePart
  isRevealed: boolean
}): ReactNode {
  switch (kind) {
    case 'link':
      return (
        <details open={isRevealed}>
          <summary title={target ?? text} className="link w-fit py-2.5 font-semibold">
            {text}
            <span className="sr-only"> (show where this link leads)</span>
          </summary>
          <p className="rounded-sm border bg-paper px-2 py-1 text-sm">
            Leads to <span className="font-mono">{target ?? text}</span>
          </p>
        </details>
      )
    case 'attachment':
      return (
        <p className="flex w-fit items-center gap-2 rounded-md border bg-paper px-3 py-2 text-sm font-medium">
          <Paperclip role="img" aria-label="Attachment:" /> {text}
        </p>
      )
    case 'box':
      return (
        <p className="rounded-md border border-edge px-3 py-2 text-muted">
          <span className="sr-only">A box that asks for: </span>
          {text}
        </p>
      )
    case 'paragraph':
      return <p className="whitespace-pre-line">{text}</p>
  }
}

function MessageHeader({ kind, sender, address }: PublicMessage): ReactNode {
  if (kind === 'page') {
    return (
      <p className="rounded-2xl border bg-card px-3 py-1.5 font-mono text-sm">
        <span className="sr-only">Address bar: </span>
        {address}
      </p>
    )
  }
  return (
    <p className={kind === 'text' ? 'text-center' : ''}>
      <span className="sr-only">From: </span>
      <strong className="block">{sender}</strong>{' '}
      <span className="font-mono text-sm text-muted">{address}</span>
    </p>
  )
}

const BODY_CLASSES = {
  email: 'p-4',
  text: 'm-4 mr-8 max-w-sm rounded-2xl rounded-bl-sm bg-wash p-3',
  page: 'mx-auto max-w-sm px-4 py-6',
}

/** Renders a scenario's message. After the player answers, `message` includes its clues. */
export function MessageView({ message }: { message: PublicMessage | ChallengeMessage }): ReactNode {
  const solvedMessage = 'genuine' in message ? message : undefined
  const parts: MessagePart[] = message.parts
  return (
    <figure id={MESSAGE_ELEMENT_ID} tabIndex={-1}>
      <figcaption className="mb-2 flex min-h-7 flex-wrap items-center justify-between gap-x-3 text-sm text-muted">
        <span className="kicker">{MESSAGE_KINDS[message.kind]}</span>{' '}
        {solvedMessage ? (
          <Badge tone={solvedMessage.genuine ? 'green' : 'red'}>
            {solvedMessage.genuine ? 'Genuine' : 'Scam'}
          </Badge>
        ) : (
          parts.some(({ kind }) => kind === 'link') && 'Select a link to see where it leads. It is safe.'
        )}
      </figcaption>
      <div className="overflow-hidden rounded-lg border border-edge bg-card">
        <div className="border-b bg-wash px-4 py-3">
          <ClueHighlight clue={solvedMessage?.addressClue}>
            <MessageHeader {...message} />
          </ClueHighlight>
        </div>
        <div className={`space-y-3 ${BODY_CLASSES[message.kind]}`}>
          {message.kind === 'page' && message.sender && (
            <p className="headline text-subheading text-brand">{message.sender}</p>
          )}
          {message.subject && <p className="text-lg font-semibold">{message.subject}</p>}
          {parts.map((part, index) => (
            <ClueHighlight key={index} clue={part.clue}>
              <PartView part={part} isRevealed={Boolean(solvedMessage)} />
            </ClueHighlight>
          ))}
        </div>
      </div>
    </figure>
  )
}
