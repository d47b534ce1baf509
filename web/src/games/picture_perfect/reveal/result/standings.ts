import type { Photo } from "../../types";

export const figuresIn = (photo: Photo): number => photo.mat.poses.length;

/** For sorting: by points, and then by figures. */
export const byRank = (a: Photo, b: Photo): number =>
  b.total - a.total || figuresIn(b) - figuresIn(a);

/** The photos from the best down, with their seats' numbers. */
export const ranked = (photos: Photo[]) =>
  photos.map((photo, number) => ({ photo, number })).sort((a, b) => byRank(a.photo, b.photo));

/** Whether another has as many points, so that its figures count. */
export const isTied = (photo: Photo, photos: Photo[]): boolean =>
  photos.some((other) => other !== photo && other.total === photo.total);
