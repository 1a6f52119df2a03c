import { Fragment, type ReactNode } from 'react'

const COLUMN_CLASSES = { 2: 'grid gap-6 md:grid-cols-2', 3: 'card-grid', 4: 'card-grid lg:grid-cols-4' }

export interface CardGridProps<Item> {
  items: Item[]
  renderCard(item: Item): ReactNode
  /** The column count on a wide screen. */
  columns?: keyof typeof COLUMN_CLASSES
}

export function CardGrid<Item extends { id: string }>({
  items,
  renderCard,
  columns = 3,
}: CardGridProps<Item>): ReactNode {
  return (
    <div className={COLUMN_CLASSES[columns]}>
      {items.map((item) => (
        <Fragment key={item.id}>{renderCard(item)}</Fragment>
      ))}
    </div>
  )
}
