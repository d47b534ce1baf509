import { materialFile } from "../../shell/net/address";
import type { Stage } from "./types";

const stages = new Map<string, Promise<Stage | null>>();

export const spriteAddress = (material: string, kind: string): string =>
  materialFile(material, `${kind}.webp`);

/** The set's measurements, fetched once. Null is a failure, after which it may be asked again. */
export function fetchStage(material: string): Promise<Stage | null> {
  const stage =
    stages.get(material) ??
    fetch(materialFile(material, "stage.json"))
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .catch(() => {
        stages.delete(material);
        return null;
      });
  stages.set(material, stage);
  return stage;
}
