package dev.tailbound.proofs.internal.shared.audit;

/**
 * The first step that breaks a rule.
 *
 * @param rule "clip", "momentum", "step" or "query"
 * @param observation what was due, and what was seen
 * @param diagnosis the likely mistake
 */
public record Deviation(long step, String rule, String observation, String diagnosis) {
  @Override
  public String toString() {
    return "step "
        + step
        + " breaks the rule '"
        + rule
        + "': "
        + observation
        + ". Likely cause: "
        + diagnosis
        + ".";
  }
}
