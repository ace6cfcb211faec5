package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.Reals;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generated settings, in a form that prints.
 *
 * @param decayEnd the step from which η is 0 again, or 0 for no decay
 */
public record GeneratedSettings(
    double eta, double alpha, double tau, int warmUp, int burnIn, int decayEnd) {
  public static Arbitrary<GeneratedSettings> arbitrary() {
    Arbitrary<Integer> phases = Arbitraries.<Integer>of(0, 0, 0, 2, 5);
    return Combinators.combine(
            Reals.magnitudes(-8, -1),
            Arbitraries.<Double>oneOf(
                Arbitraries.<Double>of(0.5, 1.0, 0.1),
                Reals.magnitudes(-6, -1),
                Reals.magnitudes(-27, -1)),
            Reals.magnitudes(-5, 4),
            phases,
            phases,
            Arbitraries.<Integer>of(0, 0, 0, 4, 32))
        .<GeneratedSettings>as(GeneratedSettings::new);
  }

  public static GeneratedSettings constant(double eta, double alpha, double tau) {
    return new GeneratedSettings(eta, alpha, tau, 0, 0, 0);
  }

  public Settings settings() {
    Schedule schedule = Schedule.constant(eta).warmUp(warmUp).burnIn(burnIn);
    return Settings.ofAlpha(
        decayEnd > 0 ? schedule.polynomialDecay(decayEnd / 4, decayEnd, 1) : schedule, alpha, tau);
  }
}
