package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
  private static final Path SAMPLE = Path.of("src/test/resources/results/v1");
  private static final String TINY =
      "--sizes 1x8x2 --steps 4 --warm-up 2 --batch 4 --length 5 --nsgd-rates 0.1,0.3 --lamb-rates 0.01";

  @TempDir Path folder;
  private Path text;
  private Path out;

  @BeforeEach
  void writeText() throws IOException {
    text = Files.writeString(folder.resolve("<i>.txt"), Fixtures.TEXT);
    out = folder.resolve("out");
  }

  private Fixtures.Output run(String options) {
    return Fixtures.run(text, out, options);
  }

  private JsonNode json(String options) throws IOException {
    return new ObjectMapper().readTree(run(options + " --json").succeeded());
  }

  @Test
  void oneCommandRunsTheGridAndDrawsIt() throws IOException {
    Fixtures.Output first = run(TINY + " --seeds 1");
    assertFalse(first.succeeded().contains("incomplete"));
    assertEquals(3 + 2 * 7 + 3, first.err().lines().count());
    assertTrue(first.err().contains("[20/20]"), first.err());
    Fixtures.Output again = run(TINY + " --seeds 1");
    assertEquals(first.out(), again.out());
    assertEquals("", again.err());

    JsonNode panel = json(TINY + " --seeds 1").get("panels").get(0);
    JsonNode tuning = panel.get("tuning");
    int best = tuning.get(0).get("loss").asDouble() <= tuning.get(1).get("loss").asDouble() ? 0 : 1;
    assertEquals(tuning.get(best).get("rate"), panel.get("rate"));
    assertEquals(7, panel.get("runs").size());
    assertEquals(3, panel.get("tails").size());
    for (String figure :
        List.of(
            "leads",
            "rates",
            "accuracy-nsgd-1x8x2",
            "accuracy-lamb-1x8x2",
            "momentum-1x8x2",
            "alignment-1x8x2",
            "tails-1x8x2")) {
      assertTrue(Files.readString(out.resolve(figure + ".svg")).startsWith("<svg"));
    }
    String page = Files.readString(out.resolve("report.html"));
    assertTrue(page.contains("&lt;i&gt;.txt") && !page.contains("<i>"));
    assertTrue(run(TINY + " --seeds 2 --draw-only").succeeded().contains("17 of 31 runs"));
    String fewer = TINY + " --seeds 2 --burn-ins 8,0";
    assertEquals(2 * 3, run(fewer).err().lines().count());
    assertTrue(json(fewer).get("complete").asBoolean());
  }

  @Test
  void theSearchTriesEachRateWithAndWithoutWarmUp() throws IOException {
    Fixtures.Output first = run(TINY + " --search");
    assertTrue(first.succeeded().contains("3 of 3 pairs"), first.out());
    assertEquals(6, first.err().lines().count());
    // The grid then finds its tuning done.
    assertEquals("", run(TINY + " --seeds 0").err());
    double level = json(TINY + " --search").get("collapseLoss").asDouble();
    Results results = Results.open(out, Corpus.of(Fixtures.TEXT).fingerprint(), tinyDesign());
    Cell warmed = new Cell(Fixtures.SIZE, TrainingMethod.NSGD, 0.1, Opening.WARM_UP, 0);
    List<String> verdicts = List.of("neither", "without warm-up", "with warm-up", "both");
    for (int i = 0; i < verdicts.size(); i++) {
      results.save(warmed, endingAt(i < 2 ? level - 0.01 : level));
      results.save(warmed.with(Opening.BURN_IN_0, 0), endingAt(i % 2 == 0 ? level - 0.01 : level));
      assertEquals(verdicts.get(i), json(TINY + " --search").at("/pairs/0/collapses").asText());
    }
  }

  private static TrainingCurve endingAt(double loss) {
    return new TrainingCurve(
        TrainingCurve.Status.FINISHED, List.of(new TrainingCurve.Point(4, loss, 0)));
  }

  @Test
  void aCollapseIsMeasuredOnTheHeldOutCharacters() {
    Corpus corpus = Corpus.of("x".repeat(36) + "aabc");
    assertEquals(1.5 * Math.log(2) - 0.1, Collapse.on(corpus).loss(), 1e-15);
  }

  @Test
  void versionOneIsRead() throws IOException {
    copySample();
    JsonNode document = json(TINY + " --seeds 2 --draw-only");
    assertFalse(document.get("complete").asBoolean());
    assertEquals(7, document.get("runs").asInt());
    assertEquals(0.3, document.at("/panels/0/rate").asDouble());
    assertTrue(document.at("/panels/0/tuning/0/loss").isNull());
    // The largest norm is e times the next, so Hill's estimate from one value is 1.
    assertEquals(1, document.at("/panels/0/tails/0/index").asDouble(), 1e-15);
    String table = run(TINY + " --seeds 2 --draw-only").succeeded().replaceAll(" +", " ");
    assertTrue(table.contains("warm-up 2 2.100 ± 0.100 35.0 ± 5.0\n"), table);
    assertTrue(table.contains("burn-in 100% 2 2.400 ± 0.100 31.0 ± 4.0 -4.0 ± 1.0\n"), table);
  }

  @Test
  void versionOneIsWritten() throws IOException {
    copySample();
    Results sample = Results.open(out, Corpus.of(Fixtures.TEXT).fingerprint(), tinyDesign());
    Path copy = folder.resolve("copy");
    Results written = Results.open(copy, Corpus.of(Fixtures.TEXT).fingerprint(), tinyDesign());
    Cell cell = new Cell(Fixtures.SIZE, TrainingMethod.NSGD, 0.3, Opening.WARM_UP, 1);
    written.save(cell, sample.curve(cell).orElseThrow());
    written.save(cell, sample.probe(cell).orElseThrow());
    String run = "runs/" + cell.name();
    for (String file : List.of("experiment.json", run + ".json", run + ".probe.json")) {
      assertEquals(Files.readString(SAMPLE.resolve(file)), Files.readString(copy.resolve(file)));
    }
  }

  private static Design tinyDesign() {
    return new Design(4, 2, 4, 5, 0.9, 1);
  }

  @Test
  void aFolderOfAnotherExperimentIsLeftAlone() throws IOException {
    copySample();
    run(TINY + " --tau 2").assertRefused("its tau is '1.0', but this experiment's is '2.0'");
    Path other = Files.writeString(folder.resolve("other.txt"), Fixtures.TEXT + "!");
    Fixtures.run(other, out, TINY).assertRefused("its text is");
    Path curve = out.resolve("runs/1x8x2_nsgd_0.3_warm-up_seed0.json");
    for (String damaged :
        List.of("", "null", "{", "{}", "{\"status\":\"FINISHED\",\"points\":[]}")) {
      Files.writeString(curve, damaged);
      run(TINY).assertRefused(curve + ": it is damaged");
      assertEquals(damaged, Files.readString(curve));
    }
    Path design = out.resolve("experiment.json");
    Files.writeString(design, Files.readString(design).replace("\"version\":1", "\"version\":2"));
    run(TINY).assertRefused("its version is '2'");
    Files.delete(design);
    run(TINY).assertRefused("results but no experiment.json");
    Fixtures.run(text, text, TINY).assertRefused("this is a file");
  }

  @ParameterizedTest
  @CsvSource({
    "--sizes 2x64,is not a size",
    "--sizes 2x64x5,heads divide",
    "--sizes 999x99999x1,past the limit",
    "--steps 100,more than --warm-up",
    "--warm-up 0,--warm-up must be at least 1",
    "--batch 1e9,lower --length or --batch",
    "--length 100,too few to hold out",
    "--nsgd-rates 0,--nsgd-rates must be positive",
    "--burn-ins 50,--burn-ins has 50",
    "--beta 1,--beta must be",
    "--seeds -1,from 0 to 1000"
  })
  void badOptionsAreRefusedBeforeAFileIsMade(String options, String cause) {
    run(options).assertRefused(cause);
    assertFalse(Files.exists(out));
  }

  @Test
  void aTextIsTheSameHoweverItIsSaved() {
    String clean = Corpus.of("café\nau lait 😀\n").fingerprint();
    assertEquals(clean, Corpus.of("\uFEFFcafe\u0301\r\nau lait 😀\r\n\r\n").fingerprint());
    assertEquals(clean, Corpus.of("café\rau lait 😀").fingerprint());
    assertNotEquals(clean, Corpus.of("cafe\nau lait 😀\n").fingerprint());
    assertEquals(2, Corpus.of("a😀").size());
  }

  @Test
  void badTextsAreRefused() throws IOException {
    Files.write(text, ("é" + Fixtures.TEXT).getBytes(ISO_8859_1));
    run(TINY).assertRefused("not UTF-8");
    Files.write(text, Fixtures.TEXT.getBytes(UTF_16LE));
    run(TINY).assertRefused("zero byte");
    Files.writeString(text, "a".repeat(100));
    run(TINY).assertRefused("nothing to learn");
    try (RandomAccessFile sparse = new RandomAccessFile(text.toFile(), "rw")) {
      sparse.setLength(Corpus.MOST_BYTES + 1L);
    }
    run(TINY).assertRefused("limit of 256 MiB");
    Files.delete(text);
    run(TINY).assertRefused("no such file");
  }

  private void copySample() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLE)) {
      for (Path file : files.toList()) {
        Files.copy(file, out.resolve(SAMPLE.relativize(file).toString()));
      }
    }
  }
}
