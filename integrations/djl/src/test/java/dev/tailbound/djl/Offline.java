package dev.tailbound.djl;

/** Keeps DJL off the network also where a test runs outside Maven. */
abstract class Offline {
  static {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
  }
}
