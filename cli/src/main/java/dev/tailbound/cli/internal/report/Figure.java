package dev.tailbound.cli.internal.report;

/** A picture for a {@link Page}, or for a file of its own. */
public interface Figure {
  String svg();
}
