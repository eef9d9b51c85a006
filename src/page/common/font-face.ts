export interface Face {
  family: string;
  style: 'normal' | 'italic';
  weight: string;
  base64: string;
}

/** For the page or a worker. It is given as bytes, which no site's security policy can refuse. */
export async function addFace(
  fonts: FontFaceSet,
  { family, style, weight, base64 }: Face,
): Promise<void> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const face = new FontFace(family, bytes, { style, weight });
  fonts.add(face);
  // A browser that refuses web fonts still has its own.
  await face.loaded.catch(() => {});
}
