package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * If g_t = ∇F(x_t) + ξ_t is taken at the average x_t of any points w_t at all, then exactly
 *
 * <pre>
 * A_T·(F(x_T) − F(u)) = R_T(u) + M_T − Σ α_t·B_F(u, x_t) − Σ A_{t−1}·B_F(x_{t−1}, x_t),
 * </pre>
 *
 * where M_T = −Σ α_t·⟨ξ_t, w_t − u⟩ and B_F is the Bregman divergence. It is checked on the plain,
 * the optimistic and the look-ahead conversion.
 *
 * <p>Source: the slides' proof sketch, keeping the terms that convexity lets it drop.
 */
public final class AnytimeIdentity extends ConversionClaim {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "anytime-identity", "A_T·gap equals regret plus noise minus two sums of divergences")
        .provedAs("anytime_identity", "");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    List<Trial.Method> methods =
        List.<Trial.Method>of(Conversion::anytime, Conversion::optimistic, Conversion::lookAhead);
    Trial<?> trial = input.trial(kernel, methods.get(input.episode().seed() % 3), scrutiny.fault());
    for (Ledger ledger : input.ledgers(trial)) {
      while (ledger.next(scrutiny)) {
        scrutiny.equal(
            "‖answer − query‖", Euclid.distance(ledger.round.answer(), ledger.round.query()), 0, 0);
        ledger.identity(scrutiny);
        ledger.delivery(scrutiny);
      }
    }
  }

  @Override
  public Arbitrary<Contest> inputs() {
    return Contest.arbitrary(ANY_WEIGHTS, ANY_LEARNER);
  }

  @Override
  public List<Contest> equalityCases() {
    return List.of();
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    return faulty(
        Fault.GRADIENT_AT_LEARNER,
        Fault.GRADIENT_AT_ANSWER,
        Fault.NOISE_WITH_AVERAGE,
        Fault.NO_NOISE_TERM,
        Fault.UNWEIGHTED,
        Fault.LAST_POINT);
  }
}
