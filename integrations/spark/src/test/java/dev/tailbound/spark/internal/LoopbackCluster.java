package dev.tailbound.spark.internal;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.launcher.JavaModuleOptions;

/**
 * A standalone master and its workers, as processes that listen on 127.0.0.1 alone. Their Spark
 * home is made of Maven's jars, and the classes are those that Spark's own scripts start.
 */
final class LoopbackCluster implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final long PATIENCE_MINUTES = 10;

  private final Path home;
  private final List<Process> processes = new ArrayList<>();
  private String master = "";

  record Submission(int code, String out, String err) {}

  LoopbackCluster(Path home) throws IOException {
    this.home = home;
    Path jars = Files.createDirectory(home.resolve("jars"));
    String classPath = Files.readString(Path.of(System.getProperty("spark.classpath.file")));
    for (String entry : classPath.strip().split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      Files.copy(jar, jars.resolve(jar.getFileName()));
    }
    Files.writeString(
        Files.createDirectory(home.resolve("conf")).resolve("spark-defaults.conf"),
        """
        spark.driver.host 127.0.0.1
        spark.driver.bindAddress 127.0.0.1
        spark.ui.enabled false
        spark.master.rest.enabled false
        spark.executor.memory 512m
        spark.executor.defaultJavaOptions -XX:+UseSerialGC
        spark.scheduler.minRegisteredResourcesRatio 1
        spark.scheduler.maxRegisteredResourcesWaitingTime 10min
        spark.cores.max 2
        """);
  }

  void start(int workers) throws IOException, InterruptedException {
    List<String> ports = List.of("--host", LOOPBACK, "--port", "0", "--webui-port", "0");
    Process first = launch("master", "deploy.master.Master", ports);
    master = await(first, "master", "Starting Spark master at (spark://\\S+)");
    await(first, "master", "New state: (ALIVE)");
    for (int i = 0; i < workers; i++) {
      List<String> args = new ArrayList<>(ports);
      args.addAll(List.of("--cores", "1", "--memory", "512m", "--work-dir", "work" + i, master));
      await(launch("worker" + i, "deploy.worker.Worker", args), "worker" + i, "(registered) with");
    }
  }

  String master() {
    return master;
  }

  Submission submit(List<String> args) throws IOException, InterruptedException {
    Process driver = launch("driver", "deploy.SparkSubmit", args);
    assertTrue(driver.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES), log("driver"));
    return new Submission(
        driver.exitValue(), Files.readString(home.resolve("driver.out")), log("driver"));
  }

  private Process launch(String name, String mainClass, List<String> args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(List.of("-Xmx512m", "-XX:+UseSerialGC", "-cp", home + "/jars/*"));
    if (!name.equals("driver")) {
      command.add("-XX:TieredStopAtLevel=1");
    }
    command.add("org.apache.spark." + mainClass);
    command.addAll(args);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectOutput(home.resolve(name + ".out").toFile())
            .redirectError(home.resolve(name + ".err").toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(key -> key.startsWith("SPARK_"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("SPARK_HOME", home.toString());
    environment.put("SPARK_SCALA_VERSION", "2.13");
    environment.put("SPARK_LOCAL_IP", LOOPBACK);
    environment.put("SPARK_LOCAL_HOSTNAME", LOOPBACK);
    environment.put("SPARK_LOCAL_DIRS", home.resolve("scratch").toString());
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  private String await(Process process, String name, String pattern)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
    while (process.isAlive() && System.nanoTime() < deadline) {
      Matcher found = Pattern.compile(pattern).matcher(log(name));
      if (found.find()) {
        return found.group(1);
      }
      Thread.sleep(100);
    }
    throw new AssertionError("the " + name + " did not start:\n" + log(name));
  }

  String log(String name) throws IOException {
    return Files.readString(home.resolve(name + ".err"));
  }

  @Override
  public void close() {
    List<ProcessHandle> all = new ArrayList<>();
    for (Process process : processes) {
      all.add(process.toHandle());
      all.addAll(process.descendants().toList());
    }
    all.forEach(ProcessHandle::destroyForcibly);
    processes.forEach(process -> process.onExit().join());
  }
}
