package dev.tailbound.proofs.internal.shared.method;

import dev.tailbound.core.Schedule;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;

/** How η_t follows t, by the fields warmUp, burnIn, decay, cosine and decayAfter. */
public record RateShape(Campaign fields) {
  public boolean varies() {
    return steps("warmUp") > 0 || steps("burnIn") > 0 || decays();
  }

  public boolean decays() {
    return fields.real("decay", 0) > 0 || fields.has("cosine");
  }

  /** Returns the last step before the decay. */
  public long decayAfter() {
    return fields.has("decayAfter")
        ? steps("decayAfter")
        : Math.max(steps("warmUp"), steps("burnIn"));
  }

  public Schedule schedule(double eta, long horizon) {
    Schedule schedule = Schedule.constant(eta).warmUp(steps("warmUp")).burnIn(steps("burnIn"));
    if (!decays()) {
      if (fields.has("decayAfter")) {
        throw new IllegalArgumentException(
            "--decay-after has no decay to delay; add one, such as --decay 1");
      }
      return schedule;
    }
    long after = Math.min(decayAfter(), horizon);
    return fields.has("cosine")
        ? schedule.cosineDecay(after, horizon)
        : schedule.polynomialDecay(after, horizon, fields.real("decay"));
  }

  private long steps(String field) {
    return fields.has(field) ? fields.count(field) : 0;
  }
}
