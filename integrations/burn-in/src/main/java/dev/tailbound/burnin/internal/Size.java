package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shape of a model, written LAYERSxWIDTHxHEADS. BERT-Large is 24x1024x16. */
record Size(int layers, int width, int heads) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,3})x(\\d{1,5})x(\\d{1,3})");

  /** The weights of the layers alone; one array must hold them and the rest. */
  private static final long MOST_WEIGHTS = 1_500_000_000;

  Size {
    String name = layers + "x" + width + "x" + heads;
    if (layers < 1 || heads < 1 || width < 1 || width % heads != 0) {
      throw new BadInput(
          "the size " + name + " needs a layer, a head, and a width that the heads divide");
    }
    if (12L * layers * width * width > MOST_WEIGHTS) {
      throw new BadInput("the size " + name + " is past the limit of 1.5e9 weights; ask for less");
    }
  }

  static Size parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInput(
          BadInput.quote(text) + " is not a size; write LAYERSxWIDTHxHEADS, such as 2x64x4");
    }
    String[] numbers = text.strip().split("x", -1);
    return new Size(
        Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
  }

  @Override
  public String toString() {
    return layers + "x" + width + "x" + heads;
  }
}
