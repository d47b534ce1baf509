/** Starts to fetch a picture that will soon be shown. */
export function preload(address: string): void {
  Object.assign(new Image(), { fetchPriority: "high", src: address });
}
