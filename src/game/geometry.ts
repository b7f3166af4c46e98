import { clamp } from '../base/clamp.ts';

// Only + - * / and sqrt are used: unlike sin or hypot, they round alike in every JavaScript engine.

/** In world units, with y running down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/** A vector of length 1. Two equal points give one that points right. */
export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

export function advance(from: Point, direction: Point, length: number): Point {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

export function blend(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function nearestInBox(point: Point, box: Box): Point {
  return {
    x: clamp(point.x, box.x, box.x + box.width),
    y: clamp(point.y, box.y, box.y + box.height),
  };
}

/** How far a ray goes before it meets the box, grown by `margin`. Infinity if it never does. */
export function rayToBox(from: Point, direction: Point, box: Box, margin = 0): number {
  const left = (box.x - margin - from.x) / direction.x;
  const right = (box.x + box.width + margin - from.x) / direction.x;
  const top = (box.y - margin - from.y) / direction.y;
  const bottom = (box.y + box.height + margin - from.y) / direction.y;
  const enter = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leave = Math.min(Math.max(left, right), Math.max(top, bottom));
  return enter <= leave ? enter : Infinity;
}

export function rayToCircle(from: Point, direction: Point, centre: Point, radius: number): number {
  const along = (centre.x - from.x) * direction.x + (centre.y - from.y) * direction.y;
  const aside = distance(advance(from, direction, along), centre);
  if (along < 0 || aside > radius) return Infinity;
  return Math.max(0, along - Math.sqrt(radius * radius - aside * aside));
}
