package dev.tailbound.proofs.internal.common;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Keeps jqwik's engine, which the harness brings along, from leaving a file in the folder of every
 * project that runs JUnit. A project that names a database, or already has one, keeps it.
 */
public final class NoJqwikDatabase implements LauncherDiscoveryListener {
  private static final String SETTING = "jqwik.database";

  @Override
  public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
    if (request.getConfigurationParameters().get(SETTING).isEmpty()
        && !Files.exists(Path.of(".jqwik-database"))) {
      System.setProperty(SETTING, "");
    }
  }
}
