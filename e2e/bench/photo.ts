import sharp from 'sharp';

function noise(width: number, height: number, sigma: number) {
  return sharp({
    create: {
      width,
      height,
      channels: 3,
      background: '#888',
      noise: { type: 'gaussian', mean: 128, sigma },
    },
  });
}

/** Patches of colour under finer texture and grain, so that it costs what a photograph does. */
export async function generatePhoto(width: number, height: number): Promise<Buffer> {
  const enlarged = async (across: number, sigma: number) => {
    const small = await noise(across, Math.round((across * height) / width), sigma)
      .png()
      .toBuffer();
    return sharp(small).resize(width, height, { fit: 'fill' });
  };
  const raw = { width, height, channels: 3 } as const;
  const texture = await (await enlarged(400, 12)).raw().toBuffer();
  const grain = await noise(width, height, 6).raw().toBuffer();
  return (await enlarged(16, 50))
    .composite([texture, grain].map((input) => ({ input, raw, blend: 'overlay' })))
    .jpeg({ quality: 92 })
    .toBuffer();
}
