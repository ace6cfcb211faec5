package dev.tailbound.cli.internal.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Logs of PyTorch 2.10, and the forms in which logs are stored. */
class RealLogsTest {
  private static final int GZIP_HEADER = 10;
  private static final Path LOGS = Path.of("src/test/resources/logs");
  private static final String ADAMW =
      "--method adamw --beta 0.9 --beta2 0.98 --tau 1 --weight-decay 0.05";
  private static final String SGD = "--method sgd --torch-momentum --beta 0.9 --tau 1";

  @TempDir Path folder;

  private static Path log(String name) {
    return (name.startsWith("adamw") ? Path.of("../docs/examples") : LOGS).resolve(name);
  }

  private static JsonNode audit(Path log, String options) {
    return Invocation.of("audit", log, options, "--json").json();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          adamw.jsonl.gz | --method adamw --beta2 0.98 --tau 1 --weight-decay 0.05 | float | 0 |
          adamw.jsonl.gz | --method adamw --beta2 0.98 --tau 1 --weight-decay 0.05 --coupled-decay | float | 2 | the decay is decoupled
          muon.jsonl.gz | --method muon --blocks 5x3,2x5 --direction-precision bfloat16 | float | 0 |
          muon.jsonl.gz | --method muon --blocks 5x3,2x5 | float | 1 | --direction-precision
          sgd-partial-clip.jsonl.gz | --method sgd --torch-momentum --nesterov --beta 0.9 --tau 1 | float | 1 | left out of the clip: number 1
          nsgd-bfloat16-resume.jsonl.gz | --tau 2 --weight-decay 0.05 | bfloat16 | 20 | the momentum was reset at step 20
          nsgd-bfloat16-resume.jsonl.gz | --tau 2 --weight-decay 0.05 --steps 19 | bfloat16 | 0 |
          sgd-float16.npz | --method sgd --torch-momentum --beta 0.9 --tau 1 --weight-decay 0.01 --coupled-decay | float16 | 0 |
          lag.jsonl.gz | --tau 1 | float | 1 | the rate lags the log by one step
          """)
  void getTheirVerdicts(String name, String options, String precision, int step, String cause) {
    JsonNode result = audit(log(name), options);
    assertEquals(
        step == 0 ? "conforms" : "deviates", result.get("verdict").asText(), result.toString());
    assertEquals(precision, result.get("precision").asText());
    assertEquals(step, result.path("step").asInt());
    assertTrue(
        result.path("diagnosis").asText().contains(cause == null ? "" : cause), result.toString());
  }

  @Test
  void theirSettingsAreRecovered() {
    assertEquals(
        "{\"beta\":0.9,\"tau\":1.0,\"weightDecay\":0.05,\"beta2\":0.98,\"adamEpsilon\":null}",
        audit(log("adamw.jsonl.gz"), "--method adamw --infer").get("inferred").toString());
  }

  @Test
  void aGzipThatACrashCutShortIsAuditedUpToThere() throws Exception {
    byte[] whole = Files.readAllBytes(log("adamw.jsonl.gz"));
    JsonNode result =
        audit(
            Files.write(folder.resolve("cut.jsonl.gz"), Arrays.copyOf(whole, whole.length / 2)),
            ADAMW);
    assertEquals("conforms", result.get("verdict").asText());
    Inflater inflater = new Inflater(true);
    inflater.setInput(whole, GZIP_HEADER, whole.length / 2 - GZIP_HEADER);
    byte[] text = new byte[1 << 16];
    long wholeLines =
        new String(text, 0, inflater.inflate(text), UTF_8).chars().filter(c -> c == '\n').count();
    assertEquals(wholeLines, result.get("steps").asLong());
    assertEquals(result.get("steps").asInt() + 1, result.get("cutOffLine").asInt());
  }

  /** Writes float32 arrays as NumPy does. Each is a name, a shape and the entries. */
  private Path npz(Object... arrays) throws IOException {
    Path file = folder.resolve("run.npz");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setLevel(0);
      for (int k = 0; k < arrays.length; k += 3) {
        zip.putNextEntry(new ZipEntry(arrays[k] + ".npy"));
        String header =
            "{'descr': '<f4', 'fortran_order': False, 'shape': (" + arrays[k + 1] + "), }\n";
        zip.write(
            new byte[] {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, (byte) header.length(), 0});
        zip.write(header.getBytes(UTF_8));
        float[] entries = (float[]) arrays[k + 2];
        ByteBuffer data = ByteBuffer.allocate(4 * entries.length).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(entries);
        zip.write(data.array());
      }
    }
    return file;
  }

  @Test
  void aWrongArchiveIsRefusedWithItsCause() throws IOException {
    float[] four = new float[4];
    Invocation.of("audit", npz("gradient", "2, 2", four), SGD)
        .assertRefused("\"iterate\" is missing");
    Invocation.of("audit", npz("gradient", "2, 2", four, "iterate", "4, 1", four), SGD)
        .assertRefused("4 steps");
    Invocation.of("audit", npz("gradient", "1, 9", four, "iterate", "1, 9", four), SGD)
        .assertRefused("ends too soon");
    Invocation.of("audit", npz("gradient", "1, 2000000000", four), SGD)
        .assertRefused("100,000,000");
    Invocation.of("audit", Files.writeString(folder.resolve("text.npz"), "{}"), SGD)
        .assertRefused("not compressed as its name says");
  }

  @Test
  void onePercentOfBetaShowsAtAMillionFloats() throws IOException {
    int n = 1_000_000;
    Random random = new Random(1);
    float[] gradients = new float[2 * n];
    float[] queries = new float[2 * n];
    float[] iterates = new float[2 * n];
    float[] m = new float[n];
    for (int t = 0; t < 2; t++) {
      // PyTorch adds the squares in eight running sums.
      float[] lanes = new float[8];
      for (int i = 0; i < n; i++) {
        queries[t * n + i] = t == 0 ? 0.02f * (float) random.nextGaussian() : iterates[i];
        gradients[t * n + i] = (float) random.nextGaussian();
        m[i] = 0.9f * m[i] + 0.1f * gradients[t * n + i];
        lanes[i % 8] += m[i] * m[i];
      }
      float norm = (float) Math.sqrt(IntStream.range(0, 8).mapToDouble(k -> lanes[k]).sum());
      for (int i = 0; i < n; i++) {
        iterates[t * n + i] = queries[t * n + i] - 0.1f * (m[i] / norm);
      }
    }
    String shape = "2, " + n;
    Path log =
        npz("query", shape, queries, "gradient", shape, gradients, "iterate", shape, iterates);
    JsonNode result = audit(log, "--eta 0.1 --beta 0.9");
    assertEquals("conforms", result.get("verdict").asText(), result.toString());
    assertTrue(result.at("/detectable/beta").asDouble(1) <= 0.001, result.toString());
  }
}
