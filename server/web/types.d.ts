/* The types that the modules share. `make lint-web` generates `#contract` from openapi.yaml. */
import type { components, paths } from "#contract";

export type Schemas = components["schemas"];

export type Route = Extract<keyof paths, `/hanoi${string}` | `/pegs${string}`>;
type Operation<R extends Route> = NonNullable<paths[R]["get"] | paths[R]["post"]>;
export type Reply<R extends Route> = Operation<R>["responses"][200]["content"]["application/json"];

/** An undefined value is left out. */
export type Values = Record<string, string | number | boolean | bigint | undefined>;

/** Names are held to the contract. Values come from the address, so the daemon judges them. */
export type Query<R extends Route> = {
  [Name in keyof NonNullable<Operation<R>["parameters"]["query"]>]?: Values[string];
};

/** With a body it is a POST. */
export interface Call<R extends Route = Route> {
  route: R;
  query: Query<R>;
  body?: string | undefined;
}

export type Params = Record<string, string | undefined>;

/** One showing of one address. When the address changes, `signal` aborts and `ask` rejects. */
export interface Visit {
  params: Params;
  signal: AbortSignal;
  ask<R extends Route>(route: R, query: Query<R>, body?: string): Promise<Reply<R>>;
}

/** A part of the page that is built once and then shown for one address after another. */
export interface View {
  element: HTMLElement;
  show(visit: Visit): Promise<void>;
}

export interface Tab {
  name: string;
  label: string;
  create(): View;
}

export interface Puzzle {
  name: string;
  label: string;
  title: string;
  aim: string;
  /** The parameters of an address that name the puzzle, and so follow from view to view. */
  identify(params: Params): Params;
  showSettings(params: Params, view: string, signal: AbortSignal): Promise<void>;
  settings: HTMLElement;
  /** The first is the default. */
  views: [Tab, ...Tab[]];
}

export interface Point {
  x: number;
  y: number;
}

/** What a game needs of a drawing. A place is a peg in Hanoi, and a hole in peg solitaire. */
export interface Board {
  element: SVGSVGElement;
  isOccupied(place: number): boolean;
  /** Lifts the piece at a place, or with null sets it down again. */
  hold(place: number | null): void;
  /** Keeps the held piece under a pointer. */
  carry(point: Point): void;
}
