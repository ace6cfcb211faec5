package dev.tailbound.cli.internal.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.stream.Stream;

/** Algorithm 1 as a program under test, with the fault that its argument names. */
final class ServedOptimizer {
  private ServedOptimizer() {}

  public static void main(String[] args) throws Exception {
    String fault = args[0];
    ObjectMapper json = new ObjectMapper();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    JsonNode run = null;
    double[] w = {};
    double[] m = {};
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      JsonNode request = json.readTree(line);
      if (request.has("start")) {
        run = request;
        w = json.treeToValue(run.get("start"), double[].class);
        m = new double[w.length];
      } else {
        misbehave(fault);
        double[] g = json.treeToValue(request.get("gradient"), double[].class);
        double tau = run.get("tau").asDouble(Double.POSITIVE_INFINITY);
        double beta = run.get("beta").asDouble();
        double size = norm(g, fault);
        for (int i = 0; i < g.length; i++) {
          double clipped = size <= tau ? g[i] : g[i] / size * tau;
          m[i] =
              beta * m[i]
                  + (1 - beta)
                      * (fault.equals("clamp")
                          ? Math.max(-tau, Math.min(tau, g[i]))
                          : fault.equals("gap") && size == tau ? 0 : clipped);
        }
        double length = norm(m, fault) + (fault.equals("epsilon") ? 1e-12 : 0);
        for (int i = 0; i < g.length && (length > 0 || fault.equals("zero")); i++) {
          w[i] -= run.get("eta").asDouble() * (m[i] / length);
        }
      }
      String point = Arrays.toString(fault.equals("short") ? new double[] {1, 2, 3, 4, 5} : w);
      System.out.println("{\"query\": " + point + ", \"iterate\": " + point + "}");
    }
    System.out.print(fault.equals("farewell") ? "done\n" : "");
  }

  private static double norm(double[] v, String fault) {
    return fault.equals("squares")
        ? Math.sqrt(Arrays.stream(v).map(x -> x * x).sum())
        : Arrays.stream(v).reduce(0, Math::hypot);
  }

  private static void misbehave(String fault) throws InterruptedException {
    switch (fault) {
      case "dies" -> {
        System.err.println("Traceback\nValueError: no such tensor");
        System.exit(7);
      }
      case "hangs" -> Thread.sleep(600_000);
      case "chats" -> System.out.println("loss 0.3");
      case "floods" -> Stream.generate(() -> "x".repeat(1000)).forEach(System.out::print);
      default -> {}
    }
  }
}
