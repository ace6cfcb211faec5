package dev.tailbound.burnin.internal;

/** Keeps DJL off the network: left alone, it reports usage and probes a cloud metadata address. */
public final class Offline {
  private Offline() {}

  /** Call it before DJL's engine loads. */
  public static void enforce() {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
  }
}
