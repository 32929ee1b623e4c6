export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { hasServices, setServices } = await import("@/lib/server/services");
    // `skillbento serve` has started its own, with the settings of its flags.
    if (hasServices()) return;
    const [{ createServices }, { readSettings }] = await Promise.all([
      import("@/lib/server/create-services"),
      import("@/lib/server/settings"),
    ]);
    setServices(await createServices(readSettings(process.env)));
  }
}
