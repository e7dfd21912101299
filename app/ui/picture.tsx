import type { ReactElement } from "react";
import { styled } from "./styled.ts";

const Frame = styled("picture", {
  base: {
    overflow: "hidden",
    bg: "sand",
    "& img": { boxSize: "100%", objectFit: "cover", transition: "scale 0.6s ease-out" },
  },
  variants: {
    shape: {
      card: { aspectRatio: "4 / 3", borderRadius: "panel" },
      square: { aspectRatio: "1", borderRadius: "panel" },
      whole: { borderRadius: "field", "& img": { height: "auto" } },
      // Each top radius is half the width: as a share of the height, 50% times the aspect ratio.
      arch: {
        aspectRatio: "7 / 8",
        borderRadius: "50% 50% 1.25rem 1.25rem / 43.75% 43.75% 1.25rem 1.25rem",
      },
    },
  },
});

/** The most that each frame takes of a phone's screen and of a wide one, and its aspect ratio. */
const FRAMES = {
  card: { vw: 100, rem: 26, ratio: 4 / 3 },
  square: { vw: 100, rem: 22, ratio: 1 },
  arch: { vw: 33, rem: 20, ratio: 7 / 8 },
  whole: { vw: 50, rem: 20, ratio: Infinity },
};

interface PictureProps {
  image: {
    src: string;
    alt: string;
    width: number;
    height: number;
    sources: { type: string; srcSet: string }[];
  };
  shape: keyof typeof FRAMES;
  /** The page's largest picture, which loads first. Every other one loads lazily. */
  priority?: boolean;
  /** Beside a heading that says the same, where a description would only be noise. */
  decorative?: boolean;
}

export function Picture({ image, shape, priority, decorative }: PictureProps): ReactElement {
  const sizes = priority ? "(min-width: 48rem) 36rem, 100vw" : sizesIn(FRAMES[shape], image);
  return (
    <Frame shape={shape}>
      {image.sources.map((source) => (
        <source key={source.type} {...source} sizes={sizes} />
      ))}
      <img
        src={image.src}
        alt={decorative ? "" : image.alt}
        width={image.width}
        height={image.height}
        loading={priority ? "eager" : "lazy"}
        fetchPriority={priority ? "high" : undefined}
        decoding="async"
      />
    </Frame>
  );
}

/** A picture wider than its frame is drawn larger than the frame, and then cropped. */
function sizesIn(
  { vw, rem, ratio }: (typeof FRAMES)[keyof typeof FRAMES],
  { width, height }: PictureProps["image"],
): string {
  const scale = Math.max(1, width / height / ratio);
  return `(min-width: 48rem) ${Math.round(rem * scale)}rem, ${Math.round(vw * scale)}vw`;
}
