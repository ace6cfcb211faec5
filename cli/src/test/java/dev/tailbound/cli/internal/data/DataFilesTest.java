package dev.tailbound.cli.internal.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.models.internal.shared.RowLoss;
import dev.tailbound.models.internal.shared.SparseRows;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class DataFilesTest {
  private static final String CLEAN = "[a, b] [1.5, -2.0]:3.0 [0.0, 1000.0]:4.25";

  @TempDir Path folder;

  private Path save(String text) throws IOException {
    return Files.writeString(folder.resolve("data"), text);
  }

  private DataFile read(String text, RowLoss loss, String... options) throws IOException {
    DataOptions parsed = new DataOptions();
    new CommandLine(parsed).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(options);
    return parsed.read(save(text), loss);
  }

  private String describe(String text, String... options) throws IOException {
    return describe(read(text, RowLoss.SQUARED, options));
  }

  /** Writes the names, and then each row and its target. */
  private static String describe(DataFile file) {
    SparseRows x = file.data().features();
    String[] names = new String[x.width()];
    Arrays.setAll(names, file.featureName());
    StringBuilder text = new StringBuilder(Arrays.toString(names));
    for (int i = 0; i < x.rows(); i++) {
      double[] row = new double[x.width()];
      x.addTo(row, 1, i);
      text.append(' ').append(Arrays.toString(row)).append(':').append(file.data().target(i));
    }
    return text.toString();
  }

  private static void assertNames(BadInput refusal, String fragments) {
    for (String fragment : fragments.split("\\|", -1)) {
      assertTrue(refusal.getMessage().contains(fragment), fragment + ": " + refusal.getMessage());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,y\n1.5,-2,3\n0,1000,4.25\n",
        "\uFEFFa,b,y\n1.5,-2,3\n0,1000,4.25",
        "\uFEFF\"a\",\"b\",\"y\"\n1.5,-2,3\n0,1000,4.25\n",
        "a,b,y\r\n1.5,-2,3\r\n0,1000,4.25\r\n",
        "a,b,y\r1.5,-2,3\r0,1000,4.25\r",
        "\na,b,y\n\n1.5,-2,3\n,,\n  \n0,1000,4.25\n\n",
        "a b y\n1.5 -2 3\n0 1000 4.25\n",
        "    a     b     y\n\n  1.5    -2     3  \n    0  1000  4.25\n  \n",
        "\"a\" \"b\"  \"y\"\n1,5 -2\t3\n0 1000 4,25\n",
        "a,b,y\n$1.50,-$2,3\n$0,\"$1,000\",4.25\n",
        "a,b,y\n1.5,($2.00),£ 3\n0,\"$1,000.00\",£4.25\n",
        "a;b;y\n1,5 €;-2 €;R$ 3\n0 €;1.000,00 €;R$ 4,25\n",
        "a;b;y\n1,5;−2\u00A0€;3\n0;1\u202F000\u00A0€;4,25\n",
        "a,b,y\n1.5,-2,3\n.,3,4\n0,1000,4.25\n1,2,<NA>\n",
        "a;b;y\n1.5;-2;3\n0;1000;4.25\n",
        "a;b;y\n1,5;-2;3\n0;1000;4,25\n",
        "a\tb\ty\n1.5\t-2\t3\n0\t1000\t4.25\n",
        "a\tb\ty\n1,5\t-2\t3\n0\t1000\t4,25\n",
        "a, \"b\" , y,\n+1.5, −2, 3,\n0, 1E3, \"4.25\",\n"
      })
  void aSavedCsvFileReadsAsTheCleanOne(String text) throws IOException {
    assertEquals(CLEAN, describe(text));
  }

  @Test
  void optionsSettleWhatIsAmbiguous() throws IOException {
    assertEquals(CLEAN, describe("a;b;y\n1,5;-2;3\n0;1.000;4,25\n", "--decimal", "comma"));
    assertEquals(CLEAN, describe("a,b,y\n1.5,-2,3\n0,\"1,000\",4.25\n", "--decimal", "point"));
    assertEquals("[1] [5.0]:6.0", describe("5,6\n", "--no-header"));
    assertEquals("[0] [5.0]:6.0", describe("0,1\n5,6\n", "--header"));
    assertEquals("[a=7] [1.0]:6.0", describe("a,y\n7,6\n", "--categorical", "a"));
    assertEquals("[b] [3.0]:2.0", describe(",Y,b\nx,2,3\n", "--target", "y", "--drop", "1"));
  }

  @Test
  void incompleteRowsAreLeftOutOnlyForUsedColumns() throws IOException {
    DataFile file = read("a,note,y\n1,,2\nNA,x,3\n,x,4\n5,x,\n", RowLoss.SQUARED, "--drop", "note");
    assertEquals("[a] [1.0]:2.0", describe(file));
    assertEquals(3, file.rowsLeftOut());
  }

  @Test
  void textIsEncodedOneHot() throws IOException {
    assertEquals(
        "[c=blue, c=red, a] [0.0, 1.0, 5.0]:1.0 [1.0, 0.0, 6.0]:2.0 [0.0, 1.0, 7.0]:3.0",
        describe("c,a,y\nred,5,1\nblue,6,2\nred,7,3\ngreen,8,NA\n"));
  }

  @ParameterizedTest
  @CsvSource({"Red,1", "red.,1", "ｒｅｄ,1", "reed,0"})
  void categoriesThatLookAlikeGetAWarning(String word, int warnings) throws IOException {
    assertEquals(
        warnings, read("c,y\nred,1\nred,2\n" + word + ",3", RowLoss.SQUARED).warnings().size());
  }

  @Test
  void timesInADroppedColumnAreNotLibsvmPairs() throws IOException {
    assertEquals("[a] [1.0]:2.0", describe("a\tt\ty\n1\t12:30\t2\n", "--drop", "t"));
  }

  @Test
  void readsOneColumnWhateverTheOthersHold() throws IOException {
    CsvOptions.NumberColumn column =
        new CsvOptions().readColumn(save("x,id\n1,a\nNA,b\n3,4\n"), "--column", "x");
    assertArrayEquals(new double[] {1, 3}, column.values());
    assertEquals(1, column.rowsLeftOut());
  }

  @Test
  void libsvmRowsMayBeEmptyUnsortedOrCommented() throws IOException {
    assertEquals(
        "[1, 2] [0.0, 0.0]:1.0 [3.0, 0.5]:-2.0",
        describe("\uFEFF# note, with 1:2\r\n1\r\n\r\n-2 qid:4\t2:.5  1:3 # more\r\n"));
    assertEquals("[0, 1] [3.0, 4.0]:1.0", describe("1 0:3 1:4\n"));
    assertEquals("[] []:1.0", describe("1\n", "--format", "libsvm"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0 1:5\n1 1:6", "1 1:5\n2 1:6", "-1 1:5\n+1 1:6", "a,y\n5,no\n6,yes"})
  void twoLabelsBecomeSigns(String text) throws IOException {
    assertTrue(describe(read(text, RowLoss.LOGISTIC)).endsWith("[5.0]:-1.0 [6.0]:1.0"));
  }

  @Test
  void theLogisticLossNeedsTwoClasses() {
    assertNames(
        assertThrows(BadInput.class, () -> read("1 1:1\n2 1:1\n3 1:1", RowLoss.LOGISTIC)),
        "two classes|1, 2 and 3");
    assertNames(assertThrows(BadInput.class, () -> read("a,y\n1,no", RowLoss.LOGISTIC)), "only no");
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        Arguments.of("Survey\na,b,y\n1,2,3\n4,5,6\n", "line 1|title"),
        Arguments.of("Survey, 2024\n\na;b;y\n1,5;2;3\n4;5;6\n", "line 1|title"),
        Arguments.of("Survey,,\na,b,y\n1,2,3\n4,5,6\n", "line 1|title"),
        Arguments.of("Survey,\na,y\n1,2\n4,5\n", "line 1|title"),
        Arguments.of("1,2\n3,4\n", "line 1|--no-header"),
        Arguments.of("a,y\n1,2\noops,3\n4,5\n", "line 3|'oops'|column 'a'|--drop a"),
        Arguments.of("a,y\n1,2\n2d,3\n4,5\n", "line 3|'2d'"),
        Arguments.of("a,y\n1,2\n3,inf\n", "line 3|column 'y'"),
        Arguments.of("a,y\n1e999,2\n", "line 2|too large"),
        Arguments.of("d,y\n2024-01-02,1\n2024-01-02,2\n", "line 2|date|--drop d"),
        Arguments.of("d,y\n2 Jan 2024,1\n2 Jan 2024,2\n", "line 2|date|--drop d"),
        Arguments.of("date,y\n20240102,1\n20240102,2\n", "line 2|a date|--drop date"),
        Arguments.of("who,y\nu1,1\nu2,2\nu3,3\n", "line 2|an id|--drop who"),
        Arguments.of("user id,y\n1,1\n2,2\n3,3\n", "line 2|an id|--drop 1"),
        Arguments.of("a,y\n5%,1\n5%,2\n", "line 2|unit|--categorical a"),
        Arguments.of(",a,y\n0,1,2\n", "line 1|no name|--drop 1"),
        Arguments.of("a,a,y\n0,1,2\n", "line 1|two columns"),
        Arguments.of("c,y\nx,1\nx,2\nTotal,3\n", "line 4|totals"),
        Arguments.of("a,y\n1,2\n3\n4,5\n", "line 3|1 cell"),
        Arguments.of("a,y\n1,2\n3,4,5\n4,5\n", "line 3|3 cells"),
        Arguments.of("a;y\n1,5;2\n1.000;3\n", "line 3|--decimal"),
        Arguments.of("a;y\n1.200;2\n300;3\n", "line 2|thousands|--decimal"),
        Arguments.of("a,y\n\"1,200\",2\n300,3\n", "line 2|thousands|--decimal"),
        Arguments.of("a,y\n1,\"2\n3,4\n", "line 2|never closed"),
        Arguments.of("a,y\n1,\"2\n3,\"4\"\n", "line 2|quote"),
        Arguments.of("a,b,y\n1,,2\n", "'b' has no values"),
        Arguments.of("a,b,y\n1,,2\n,1,2\n", "every row"),
        Arguments.of("a y\n1 200\n2 400\n", "line 1|one column"),
        Arguments.of("a b y\n1 2 3\n4   6\n1 2 3\n", "line 3|2 cells|write NA"),
        Arguments.of("a y\nr1 1 2\nr2 2 4\n", "line 2|row names"),
        Arguments.of("My survey\na, y\n1, 2\n3, 4\n", "line 1|title"),
        Arguments.of("a,u,1\nb,v,2\na,v,4\nb,u,3\n", "line 1|'a' recurs|--no-header"),
        Arguments.of("a,u,no\nb,v,yes\na,v,no\nb,u,no\n", "line 1|--no-header"),
        Arguments.of("$1,$2\n$3,$4\n", "line 1|--no-header"),
        Arguments.of("x,y\nm,kg\n1,2\n2,4\n", "line 2|second header row"),
        Arguments.of("x,y\n,kg\nmin,max\n1,2\n2,4\n", "line 2|second header row|line 3"),
        Arguments.of("x,y\n1,2\nx,y\n2,4\n", "line 3|header is repeated"),
        Arguments.of("x,y\n1,$2\n2,4 €\n", "line 3|'€'|second currency|'$' on line 2"),
        Arguments.of("x,y\n1,\"$2,50\"\n2,\"$1,000\"\n", "line 3|--decimal"),
        Arguments.of("x;y\n1;1.000 €\n2;5 €\n", "line 2|--decimal"),
        Arguments.of("x,y\n1,no\n2,yes\n", "line 2|--loss logistic"),
        Arguments.of("1:2 1:1\n0:1 1:2\n1:0.5 1:3\n", "line 1|row weights are not supported"),
        Arguments.of("3, 6 1:1 2:3\n5, 6 1:2\n", "line 1|only one label"),
        Arguments.of("3 1:1 2:3\n5,6 1:2\n", "line 2|only one label"),
        Arguments.of("a,y\n", "no rows"),
        Arguments.of("", "empty"),
        Arguments.of("a,y\n1,\0\n", "line 2|zero byte"),
        Arguments.of("\u001B[32m+1\u001B[0m 1:1\n", "line 1|colour"),
        Arguments.of("1 1:1\n1 4:\n", "line 2|'4:'"),
        Arguments.of("1 4:\n", "line 1|'4:'"),
        Arguments.of("1 1:1\n1 -4:1\n", "line 2|'-4:1'"),
        Arguments.of("1 1:nan\n", "line 1|finite"),
        Arguments.of("1 0:3 0:4\n", "line 1|twice"),
        Arguments.of("Survey\n1 1:1\n", "line 1|not a label"),
        Arguments.of("1 2000000000:1\n", "line 1|limit of 100,000,000"),
        Arguments.of("1 99999999999999999999999:1\n", "limit of 100,000,000"));
  }

  @ParameterizedTest
  @MethodSource("badFiles")
  void aBadFileIsRefusedByPlaceAndCause(String text, String fragments) {
    assertNames(assertThrows(BadInput.class, () -> describe(text)), fragments);
  }

  @ParameterizedTest
  @CsvSource({
    "rownames,1 2 3,--drop rownames",
    "No,1 2 3,--drop No",
    "No.,0 1 2,--drop No.",
    "index,2 0 1,--drop index",
    "Sr. No,1 2 3,--drop 1",
    "Unnamed: 0,4 7 9,--drop 1",
    "x,1 2 3,",
    "year,2001 2002 2003,",
    "index,2001 2002 2003,",
    "NO,1 2.5 3,",
    "number,1 1 2,"
  })
  void aRowCounterGetsAWarning(String name, String values, String remedy) throws IOException {
    String text = name + ",a,y\n" + values.replace(" ", ",5,6\n") + ",7,8\n";
    List<String> warnings = read(text, RowLoss.SQUARED).warnings();
    assertEquals(remedy == null ? 0 : 1, warnings.size());
    if (remedy != null) {
      assertTrue(warnings.get(0).contains(name) && warnings.get(0).endsWith(remedy));
      assertEquals(List.of(), read(text, RowLoss.SQUARED, remedy.split(" ", -1)).warnings());
    }
  }

  @Test
  void aNameThatRecursIsDoubtedOnlyIfNoNameStandsAboveNumbers() throws IOException {
    assertEquals(List.of(), read("male,y\nmale,1\nmale,2\n", RowLoss.SQUARED).warnings());
    String words = "male,smokes\nmale,yes\nmale,no\n";
    assertTrue(read(words, RowLoss.LOGISTIC).warnings().get(0).contains("--no-header"));
    assertEquals(List.of(), read(words, RowLoss.LOGISTIC, "--header").warnings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"unit price\n1 000 €\n2 €\n", "the sum\n1000\n2\n", "a b\n7 1000\n8 2"})
  void spacesInsideALoneColumnSeparateNothing(String text) throws IOException {
    assertArrayEquals(
        new double[] {1000, 2}, new CsvOptions().readColumn(save(text), "", null).values());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b,y\n1.5,-2,3\n0,1000,4.25\n", "1 1:2\n-1 2:3\n"})
  void aGzippedFileReadsAsThePlainOne(String text) throws IOException {
    Path file = folder.resolve("data.GZ");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    assertEquals(describe(text), describe(new DataOptions().read(file, RowLoss.SQUARED)));
    byte[] packed = Files.readAllBytes(file);
    assertRefused(Files.write(file, Arrays.copyOf(packed, packed.length - 9)), "ends too soon");
    assertRefused(Files.write(folder.resolve("data.csv"), packed), "gzipped");
  }

  @ParameterizedTest
  @CsvSource({"csv.bz2,compressed|bunzip2", "xz,compressed|unxz", "tar.gz,tar -xf", "xlsx,as CSV"})
  void anotherPackingIsNamedWithItsRemedy(String ending, String fragments) throws IOException {
    assertRefused(Files.write(folder.resolve("data." + ending), new byte[] {-3, 55}), fragments);
  }

  private static void assertRefused(Path file, String fragments) {
    assertNames(
        assertThrows(BadInput.class, () -> new DataOptions().read(file, RowLoss.SQUARED)),
        fragments);
  }

  @Test
  void anotherEncodingIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("data"), "a,y\n1,2", StandardCharsets.UTF_16);
    assertRefused(file, "UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "'a;y/1;1/2;2/3;3/4;4/5;5',line 6|limit of 4 rows",
    "'1 1:1/1/1/1/1',line 5|limit of 4 rows",
    "'a;b;c;y/1;2;3;4',line 1|limit of 3 columns",
    "'a;y/1;2222222222222222222222',line 2|limit of 20 characters",
    "'1 1:1/1 1:2222222222222222222222',line 2|limit of 20 characters",
    "'c;y/p;1/q;1/r;1/p;1',line 2|limit of 2"
  })
  void limitsAreNamed(String lines, String fragments) throws IOException {
    Path file = save(lines.replace('/', '\n'));
    Limits small = new Limits(4, 3, 10, 20, 2);
    assertNames(
        assertThrows(BadInput.class, () -> new DataOptions().read(file, RowLoss.SQUARED, small)),
        fragments);
  }
}
