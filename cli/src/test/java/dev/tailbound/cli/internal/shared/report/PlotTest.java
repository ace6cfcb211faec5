package dev.tailbound.cli.internal.shared.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class PlotTest {
  private static final String HOSTILE = "<script>\"&amp;";

  private static Document parse(Figure figure) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(figure.svg().getBytes(UTF_8)));
  }

  @Test
  void textStaysText() throws Exception {
    double[] xs = {1, 2};
    Plot plot = new Plot(HOSTILE, Axis.linear(HOSTILE), Axis.log(HOSTILE)).line(HOSTILE, xs, xs);
    for (Figure figure : List.of(plot, new RatioChart(HOSTILE).bar(HOSTILE, 0.5, false))) {
      Document svg = parse(figure);
      assertEquals(0, svg.getElementsByTagName("script").getLength());
      assertEquals(HOSTILE, svg.getElementsByTagName("title").item(0).getTextContent());
    }
    Page page = new Page(HOSTILE, HOSTILE, HOSTILE).section(HOSTILE).paragraph(HOSTILE);
    page.lines(List.of(HOSTILE))
        .table(List.of(HOSTILE), List.of(List.of(HOSTILE)))
        .figure(plot, HOSTILE);
    assertFalse(page.html().contains("<script"));
  }

  @Test
  void aPointThatCannotBeShownLeavesAGap() {
    double[] xs = {1, 2, 3, 4, 5};
    double[] ys = {1, 10, 0, 100, Double.NaN};
    String svg = new Plot("", Axis.linear(""), Axis.log("")).line("", xs, ys).svg();
    assertTrue(svg.contains("d=\"M92.8 341.1L302.3 193.0M721.2 44.9\""), svg);
  }

  @Test
  void emptyAndFlatPlotsStillDraw() {
    double[] flat = {3, 3};
    assertFalse(new Plot("", Axis.log(""), Axis.linear("")).svg().contains("nan"));
    assertFalse(
        new Plot("", Axis.log(""), Axis.linear("")).points("", flat, flat).svg().contains("nan"));
  }

  @Test
  void ticksAreRoundNumbers() {
    assertEquals(
        List.of(0.0, 5.0, 10.0, 15.0, 20.0), Axis.linear("").including(0).including(21).ticks());
    assertEquals(List.of(1e2, 1e3, 1e4, 1e5), Axis.log("").including(100).including(1e5).ticks());
    assertEquals(
        List.of(1.0, 2.0, 5.0, 10.0, 20.0), Axis.log("").including(1).including(30).ticks());
    assertEquals("2e5", Axis.log("").including(1e4).including(1e6).tickLabel(2e5));
  }
}
