import { useEffect, useState } from "react";
import { connection } from "./connection.ts";
import { Repository, type Snapshot } from "./git/repository.ts";

export const repository = new Repository(connection);

export const NOT_LOADED = "This could not be loaded. Check your signal, and open it again.";

/** Something worked out from the content as it is saved. `derive` must not change between renders. */
export function useSnapshot<Value>(derive: (snapshot: Snapshot) => Value | Promise<Value>): {
  value?: Value;
  hasFailed?: boolean;
} {
  const [state, setState] = useState<{ value?: Value; hasFailed?: boolean }>({});
  useEffect(() => {
    repository
      .recent()
      .then(derive)
      .then(
        (value) => setState({ value }),
        () => setState({ hasFailed: true }),
      );
  }, [derive]);
  return state;
}
