import {
  Component,
  type ComponentType,
  createElement,
  type ReactElement,
  type RefCallback,
} from "react";
import { createRoot, type Root } from "react-dom/client";

/**
 * Sveltia renders with a copy of React of its own, in which this copy's hooks cannot run. A class
 * needs no hooks, so one holds a root of this copy.
 */
export function inOwnRoot<Props extends object>(Inner: ComponentType<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    #root: Root | undefined;

    readonly #attach: RefCallback<HTMLDivElement> = (element) => {
      const root = element ? createRoot(element) : undefined;
      this.#root = root;
      this.componentDidUpdate();
      return () => root?.unmount();
    };

    override componentDidUpdate(): void {
      this.#root?.render(createElement(Inner, this.props));
    }

    override render(): ReactElement {
      return <div ref={this.#attach} />;
    }
  };
}
