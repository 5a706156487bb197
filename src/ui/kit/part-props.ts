import type { ComponentPropsWithoutRef } from 'react';

/** The props of a part. They go to its outermost element. */
export type PartProps = Omit<ComponentPropsWithoutRef<'div'>, 'children'>;

/** Adds a part's own classes. The host's go first, which exempts the element from the CSS reset. */
export const withClass = <Props extends { className?: string }>(
  own: string,
  props: Props,
): Props => ({
  ...props,
  className: props.className ? `${props.className} ${own}` : own,
});
