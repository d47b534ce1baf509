import { ALargeSmall } from "lucide";
import { tell } from "../../ui/a11y/access";
import { setTextSize, TEXT_SIZES, textSize } from "../../ui/a11y/text_size";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";

/** Steps through this device's sizes of text. In the `corner` it is only an icon. */
export function TextSize({ corner, ...rest }: { corner?: boolean; class?: string }) {
  const size = textSize.value;
  const words = tell("text_size_is", { size });
  return (
    <Button
      class={classes(corner && "bare", rest.class)}
      icon={ALargeSmall}
      label={corner ? words : undefined}
      onPress={() => setTextSize(TEXT_SIZES.find((each) => each > size) ?? 1)}
    >
      {!corner && words}
    </Button>
  );
}
