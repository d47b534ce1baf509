import "./Card.css";
import { ArrowLeftRight, FlipHorizontal2, type IconNode, RotateCw } from "lucide";
import { Icon } from "../../ui/Icon";
import type { CardBack, CardFace, CardSymbol, Colour } from "./types";
import { say } from "./words";

export const SYMBOLS: Record<CardSymbol, IconNode> = {
  switch: ArrowLeftRight,
  flip: FlipHorizontal2,
  rotate: RotateCw,
};

export const SHAPES: Record<Colour, string> = {
  green: "M0-9 10 8H-10z",
  blue: "M-9 0a9 9 0 1 0 0-.01z",
  red: "M0-11 9 0 0 11-9 0z",
};

export const pictureOn = (card: CardFace): string => `data:image/webp;base64,${card.image}`;

export function Shape({ of }: { of: Colour }) {
  return (
    <svg class="shape" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={SHAPES[of]} fill="currentColor" />
    </svg>
  );
}

/** A card too small for words. */
export function Chip({ colour }: { colour: Colour }) {
  return (
    <span class={`chip ${colour}`}>
      <Shape of={colour} />
    </span>
  );
}

export function Back({ back }: { back: CardBack }) {
  return (
    <div class={`card back ${back.colour}`}>
      <div class="card-inside">
        <Shape of={back.colour} />
        <b class="display">{say(back.colour)}</b>
        {back.symbol && (
          <span class="card-symbol">
            <Icon of={SYMBOLS[back.symbol]} />
            <b>{say(back.symbol)}</b>
          </span>
        )}
      </div>
    </div>
  );
}

export function Face({ card, target }: { card: CardFace; target?: number }) {
  const wordy = card.colour !== "blue";
  return (
    <div class={`card face ${card.colour}`}>
      <div class="card-inside">
        <p class="card-kind display">
          <Shape of={card.colour} />
          {say(card.colour)}
        </p>
        <div class="card-paper">
          {target && <b class="card-target">{say("find", { count: target })}</b>}
          {wordy && <p class="card-text display">{card.text}</p>}
          <img src={pictureOn(card)} alt={wordy ? "" : card.text} decoding="sync" />
        </div>
      </div>
    </div>
  );
}
