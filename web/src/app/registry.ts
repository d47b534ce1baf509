import { picturePerfect } from "../games/picture_perfect/box";
import { pictureka } from "../games/pictureka/box";
import { BOXES } from "../shell/games";

export function registerGames(): void {
  BOXES.push(pictureka, picturePerfect);
}
