package dev.tailbound.cli.internal.shared.report;

import static dev.tailbound.cli.internal.shared.report.Markup.escape;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** One HTML page that needs no other file and runs no script. Every string given stays text. */
public final class Page {
  private final String title;
  private final StringBuilder body = new StringBuilder();

  /** Opens with the command that made the page, and a line on what it ran with. */
  public Page(String title, String command, String circumstances) {
    this.title = title;
    body.append("<h1>").append(escape(title)).append("</h1>\n<p class=\"origin\"><code>");
    body.append(escape(command))
        .append("</code><br>")
        .append(escape(circumstances))
        .append("</p>\n");
  }

  public Page section(String heading) {
    return element("h2", heading);
  }

  public Page subsection(String heading) {
    return element("h3", heading);
  }

  public Page paragraph(String text) {
    return element("p", text);
  }

  /** Adds lines in a fixed-width font. */
  public Page lines(List<String> lines) {
    body.append("<pre>");
    for (String line : lines) {
      body.append(escape(line)).append('\n');
    }
    body.append("</pre>\n");
    return this;
  }

  public Page table(List<String> header, List<List<String>> rows) {
    body.append("<div class=\"table\"><table>\n");
    row("th", header);
    for (List<String> row : rows) {
      row("td", row);
    }
    body.append("</table></div>\n");
    return this;
  }

  public Page figure(Figure figure, String caption) {
    body.append("<figure>").append(figure.svg());
    element("figcaption", caption);
    body.append("</figure>\n");
    return this;
  }

  private void row(String cell, List<String> texts) {
    body.append("<tr>");
    for (String text : texts) {
      element(cell, text);
    }
    body.append("</tr>\n");
  }

  private Page element(String tag, String text) {
    body.append('<')
        .append(tag)
        .append('>')
        .append(escape(text))
        .append("</")
        .append(tag)
        .append(">\n");
    return this;
  }

  public String html() {
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
        + escape(title)
        + "</title>\n<style>\n"
        + style()
        + "</style>\n"
        + body
        + "</html>\n";
  }

  private static String style() {
    try (InputStream css = Page.class.getResourceAsStream("page.css")) {
      if (css == null) {
        throw new IllegalStateException("page.css is missing from the jar");
      }
      return new String(css.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
