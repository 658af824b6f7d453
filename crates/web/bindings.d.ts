type Bytes = ArrayBuffer | Promise<ArrayBuffer>;

// What wasm-bindgen makes of src/lib.rs.
declare module "*/hanbeon.js" {
  export default function init(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<WebAssembly.Exports>;
  export function mount<Form>(
    startWorker: () => Worker,
    startPress: (form: Form) => Worker,
    loadRest?: () => Promise<void>,
  ): void;
  export function embed(
    startWorker: () => Worker,
    storage: object | undefined,
    language: string,
    text: string,
    shows: (control: string) => boolean,
    tell: (name: string, text: string) => void,
  ): (mayRun: boolean) => void;
}

// And of the tutor crate.
declare module "*/tutor.js?v=__VERSION__" {
  export default function init(options: {
    module_or_path: Bytes | WebAssembly.Module;
  }): Promise<unknown>;
  export function answer(request: string): string | undefined;
  export function rate(givens: string): string | undefined;
  export class Practice {
    static open(query: string, language: string, cells: string, seed: number): Practice | undefined;
    handle(input: string): void;
    page(): string;
  }
}

// And of the analyst crate, which is built twice.
declare module "*/analyst.js?v=__VERSION__" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Analysis {
    static open(query: string, language: string, cells: string): Analysis | undefined;
    step(): boolean;
    free(): void;
  }
}
declare module "*/analyst_simd.js?v=__VERSION__" {
  export { default, Analysis } from "*/analyst.js?v=__VERSION__";
}

// And of the reader crate.
declare module "*/reader.js?v=__VERSION__" {
  export default function init(options: { module_or_path: Bytes }): Promise<unknown>;
  export function read(request: string): string | undefined;
}

// And of the press crate.
declare module "*/press.js?v=__VERSION__" {
  export default function init(options: { module_or_path: Bytes }): Promise<unknown>;
  export class Order {
    constructor(query: string, font: Uint8Array, chance: number);
    advance(): string | undefined;
    pdf(): Uint8Array<ArrayBuffer>;
    name(): string;
  }
}

type Analyse = (
  puzzle: [string, string, string] | null,
  receive: (report: string | boolean) => void,
) => void;

// And of the studio-page crate.
declare module "*/studio.js?v=__VERSION__" {
  export default function init(options: { module_or_path: Bytes }): Promise<unknown>;
  export function mount(startWorker: () => Worker, analyse: Analyse): void;
}

type Ask = (question: string, receive: (question: string, answer?: string) => void) => void;

// And of the workbench-page crate.
declare module "*/workbench.js?v=__VERSION__" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function mount(ask: Ask): void;
  export function answer(question: string): string | undefined;
}

// Scripts of our own, which TypeScript does not find behind their version.
declare module "*/analysis.js?v=__VERSION__" {
  export const analyse: Analyse;
}
declare module "*/zoom.js?v=__VERSION__" {
  export function connectZoom(): void;
}
