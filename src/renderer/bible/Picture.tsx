import { ImagePlus } from "lucide-react";
import { useEffect, useRef } from "react";
import { Problem } from "../../shared/problem";
import { attempt, Menu } from "../controls";
import { useWorkspace } from "../project";
import type { Member } from "../reader";
import { setPicture } from "./own";

/** In pixels. A picture is kept in the project's own file, so it is kept small. */
const SIDE = 256;
const QUALITY = 0.8;
const MOST_BYTES = 50_000_000;

/** A square from the picture, nearer its top than its foot, where a face would be. It keeps none of the file's metadata. */
async function shrunk(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Problem(`“${file.name}” is over 50 MB: choose a smaller picture.`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Problem(`“${file.name}” is not a picture that can be read: choose a JPEG, PNG, WebP or GIF.`);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = Object.assign(canvas.getContext("2d")!, { fillStyle: "white", imageSmoothingQuality: "high" });
  const side = Math.min(image.width, image.height);
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(image, (image.width - side) / 2, (image.height - side) / 4, side, side, 0, 0, SIDE, SIDE);
  return canvas.toDataURL("image/jpeg", QUALITY);
}

/** The page may load no `data:` address, so the picture is drawn. */
function Drawn({ picture, name }: { picture: string; name: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!;
    attempt(async () => {
      const bytes = Uint8Array.from(atob(picture.slice(picture.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
      canvas.getContext("2d")!.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, SIDE, SIDE);
    });
  }, [picture]);
  return <canvas key={picture} ref={ref} width={SIDE} height={SIDE} role="img" aria-label={`Picture of ${name}`} />;
}

export function Picture({ member }: { member: Member }) {
  const workspace = useWorkspace();
  const input = useRef<HTMLInputElement>(null);
  const picture = member.entry?.picture;
  const choose = () => input.current?.click();
  const entries = [
    { label: "Choose another…", run: choose },
    { label: "Remove the picture", run: () => attempt(() => setPicture(workspace, member, "")) },
  ];
  return (
    <>
      {picture ? (
        <Menu label="Picture" align="start" entries={entries}>
          <button className="picture" aria-label="Change the picture">
            <Drawn picture={picture} name={member.name} />
          </button>
        </Menu>
      ) : (
        <button className="picture empty" aria-label="Add a picture" title="Add a picture" onClick={choose}>
          <ImagePlus aria-hidden />
        </button>
      )}
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) attempt(async () => setPicture(workspace, member, await shrunk(file)));
        }}
      />
    </>
  );
}
