import { Button } from "../../../ui/components/Button";
import { recall, remember } from "../../../ui/storage";
import { leaveFor, setAddress } from "../../net/address";
import { NameForm } from "../../parts/NameForm";
import { Notice, Shut, Waiting } from "../../parts/Notice";
import { say } from "../../words";
import { useAnswer } from "../loading";
import { lookAtGift, myShelf, takeGift } from "../requests";
import { sayOfShelf } from "../words";
import { sizeOf } from "./Sets";

/** Shows what a gift link gives, and puts a copy on the shelf. */
export function GiftArrival({ gift, onDone }: { gift: string; onDone: () => void }) {
  const [seen] = useAnswer(() => Promise.all([lookAtGift(gift), myShelf()]), []);
  if (seen instanceof Error) return <Shut reason={seen.message} />;
  if (!seen) return <Waiting reason={sayOfShelf("opening")} />;
  const [given, shelf] = seen;
  const copy = shelf?.sets.find((set) => set.id === recall(`gift.${gift}`));
  const take = async (_: string, password?: string) => {
    const { id } = await takeGift(gift, password);
    remember(`gift.${gift}`, id);
    await leaveFor(setAddress(id), true);
  };
  return (
    <Notice>
      <section class="paper stack">
        <p class="quiet">{sayOfShelf("gift")}</p>
        <h2>
          <bdi>{given.name}</bdi>
        </h2>
        <p>{sizeOf(given)}</p>
        <p>{sayOfShelf(copy ? "gift_taken" : "gift_note")}</p>
        {copy ? (
          <Button main onPress={() => leaveFor(setAddress(copy.id), true)}>
            {sayOfShelf("open_copy")}
          </Button>
        ) : (
          <NameForm label={null} button={sayOfShelf("take_gift")} onName={take} />
        )}
      </section>
      <Button onPress={onDone}>{say("cancel")}</Button>
    </Notice>
  );
}
