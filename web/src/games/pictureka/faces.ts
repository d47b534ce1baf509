import { materialFile } from "../../shell/net/address";

export const faceAddress = (material: string, tile: number, side: number): string =>
  materialFile(material, `tile-${tile + 1}${"ab"[side]}.webp`);
