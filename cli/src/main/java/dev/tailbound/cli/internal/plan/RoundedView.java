package dev.tailbound.cli.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.RoundedGuarantee;
import dev.tailbound.core.Space;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The bound with rounding, as JSON and as text.
 *
 * @param sized whether the dimension was given; if not, the bound is for the largest
 */
record RoundedView(RoundedGuarantee guarantee, Constants form, Space<?> space, boolean sized) {
  void fill(ObjectNode node) {
    node.put("precision", space.precision()).put("constants", PlanView.name(form));
    node.put("averageGradientBound", guarantee.averageGradientBound().orElse(Double.NaN));
    node.put("momentumError", guarantee.momentumError()).put("stepError", guarantee.stepError());
    node.put("proved", proved()).putNull("obstacle");
    guarantee.obstacle().ifPresent(why -> node.put("obstacle", why));
  }

  private boolean proved() {
    return space.kernel().name().equals("scalar");
  }

  List<String> lines() {
    String where = "In " + space.precision() + "s, on the " + space.kernel().name() + " kernel, ";
    OptionalDouble bound = guarantee.averageGradientBound();
    if (bound.isEmpty()) {
      return List.of(where + "there is no guarantee: " + guarantee.obstacle().orElseThrow() + ".");
    }
    return List.of(
        where
            + "rounding makes the "
            + PlanView.name(form)
            + " bound on the average gradient "
            + Numbers.format(bound.getAsDouble(), 4)
            + "."
            + (proved()
                ? ""
                : " This kernel's rounding is tested, and only the scalar one's is proved.")
            + (sized ? "" : " That is for any dimension; give yours with --blocks."));
  }
}
