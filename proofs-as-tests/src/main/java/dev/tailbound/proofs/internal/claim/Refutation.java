package dev.tailbound.proofs.internal.claim;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.claim.ClaimResult.Counterexample;
import dev.tailbound.proofs.internal.claim.ClaimResult.MutantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A printed statement, with computations that refute it.
 *
 * <p>The wrong variant here is an accusation against a true statement. So each counterexample comes
 * with a control, the corrected statement in the same setting, which counts as a caught mutant when
 * the same computation clears it.
 */
public abstract class Refutation implements Claim {
  /**
   * One setting, with what it says of both statements.
   *
   * @param correction the name of the control
   */
  public record Witness(String input, Evidence printed, String correction, Evidence corrected) {}

  /** Computes the counterexamples. The statement is refuted only if every one of them works. */
  protected abstract List<Witness> witnesses(Kernel kernel);

  @Override
  public final ClaimResult check(CheckOptions options) {
    List<Witness> witnesses = witnesses(options.kernel());
    List<Counterexample> found = new ArrayList<>();
    List<MutantResult> controls = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    String replay = "./tailbound check " + info().id() + (info().slow() ? " --thorough" : "");
    for (Witness witness : witnesses) {
      Evidence.Violation violation = witness.printed().violation();
      if (violation == null) {
        notes.add("not refuted by " + witness.input());
      } else {
        if (!found.isEmpty()) {
          notes.add("also " + witness.input() + ": " + violation);
        }
        found.add(new Counterexample(witness.input(), violation, replay));
      }
      Evidence corrected = witness.corrected();
      controls.add(
          new MutantResult(witness.correction(), corrected.applicable() && !corrected.violated()));
    }
    boolean identity = !found.isEmpty() && found.get(0).violation().identity();
    return new ClaimResult(
        info(),
        found.size() == witnesses.size() ? Verdict.REFUTED : Verdict.INCONCLUSIVE,
        witnesses.size(),
        witnesses.size(),
        identity ? OptionalDouble.empty() : witnesses.get(0).printed().tightness(),
        controls,
        found.isEmpty() ? null : found.get(0),
        String.join("\n", notes));
  }
}
