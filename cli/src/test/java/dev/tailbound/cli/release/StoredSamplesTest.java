package dev.tailbound.cli.release;

import dev.tailbound.testing.release.Releases;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Pins every module's samples by name and content, so that one may move with its test. */
class StoredSamplesTest {
  private static final Path ROOT = Path.of(System.getProperty("tailbound.root"));
  private static final Pattern SAMPLE =
      Pattern.compile(
          "src/test/resources/(.*\\.ckpt|.*version-\\d+\\.json|results/v\\d+/.*"
              + "|releases/.*\\.gz|release-inputs/.*)$");

  @Test
  void noSampleIsEditedOrDeleted() throws Exception {
    Releases releases = Releases.ofThisModule();
    CampaignSample.recordIfAsked(releases);
    Set<String> checksums = new TreeSet<>();
    for (Path sample : samples()) {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(sample));
      checksums.add(sample.getFileName() + " " + HexFormat.of().formatHex(digest));
    }
    releases.assertNoLineLost("samples.txt", checksums);
  }

  private static List<Path> samples() throws IOException {
    List<Path> samples = new ArrayList<>();
    Files.walkFileTree(
        ROOT,
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean notSource = folder.endsWith("target") || folder.endsWith(".git");
            return notSource ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (SAMPLE.matcher(file.toString().replace('\\', '/')).find()) {
              samples.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return samples;
  }
}
