// What the book's scripts take from others, for the type checker.

/** From mdBook: the way from this page to the root of the book. */
declare const path_to_root: string;

/** From `tenet book --playground`. */
declare const PLAYGROUND: { bindings: string; wasm: string; blocks: object[] };

/** From `PLAYGROUND.bindings`, in the worker. */
declare const wasm_bindgen: {
    initSync(options: { module: Uint8Array }): void;
    Playground: new (blocks: string) => Record<keyof Answers, (question: string) => string>;
};
