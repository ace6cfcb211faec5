package dev.tailbound.proofs.internal;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Claim;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.claim.Tasks;
import dev.tailbound.proofs.internal.concentration.BanachFreedman;
import dev.tailbound.proofs.internal.concentration.BanachTruncation;
import dev.tailbound.proofs.internal.concentration.BanachTruncationErratum;
import dev.tailbound.proofs.internal.concentration.Centring;
import dev.tailbound.proofs.internal.concentration.ClipBias;
import dev.tailbound.proofs.internal.concentration.ClipVariance;
import dev.tailbound.proofs.internal.concentration.HilbertFreedman;
import dev.tailbound.proofs.internal.concentration.HilbertTruncation;
import dev.tailbound.proofs.internal.concentration.HilbertTruncationErratum;
import dev.tailbound.proofs.internal.concentration.MovingVarianceErratum;
import dev.tailbound.proofs.internal.concentration.PinelisInequality;
import dev.tailbound.proofs.internal.concentration.PowerSums;
import dev.tailbound.proofs.internal.concentration.ReductionLemma;
import dev.tailbound.proofs.internal.concentration.ScalarFreedman;
import dev.tailbound.proofs.internal.concentration.SharpBanachFreedman;
import dev.tailbound.proofs.internal.concentration.SharpScalarFreedman;
import dev.tailbound.proofs.internal.concentration.SharpTruncation;
import dev.tailbound.proofs.internal.concentration.SimplifiedBanachFreedman;
import dev.tailbound.proofs.internal.concentration.StitchedBoundary;
import dev.tailbound.proofs.internal.concentration.ZeroSignErratum;
import dev.tailbound.proofs.internal.online.Accelerated;
import dev.tailbound.proofs.internal.online.AdaGradRegret;
import dev.tailbound.proofs.internal.online.AnytimeConversion;
import dev.tailbound.proofs.internal.online.AnytimeIdentity;
import dev.tailbound.proofs.internal.online.ClippedAnytime;
import dev.tailbound.proofs.internal.online.CoinBettingRegret;
import dev.tailbound.proofs.internal.online.DecayingStepRegret;
import dev.tailbound.proofs.internal.online.FixedStepRegret;
import dev.tailbound.proofs.internal.online.LookAhead;
import dev.tailbound.proofs.internal.online.OnlineToBatch;
import dev.tailbound.proofs.internal.online.OptimisticConversion;
import dev.tailbound.proofs.internal.online.OptimisticRegret;
import dev.tailbound.proofs.internal.online.PrintedStability;
import dev.tailbound.proofs.internal.online.Stability;
import dev.tailbound.proofs.internal.pathwise.ClipRule;
import dev.tailbound.proofs.internal.pathwise.CubicRemainder;
import dev.tailbound.proofs.internal.pathwise.DescentLemma;
import dev.tailbound.proofs.internal.pathwise.GradientRemainder;
import dev.tailbound.proofs.internal.pathwise.MomentumDrift;
import dev.tailbound.proofs.internal.pathwise.QuadraticRemainder;
import dev.tailbound.proofs.internal.pathwise.SmoothNorm;
import dev.tailbound.proofs.internal.pathwise.StepRule;
import dev.tailbound.proofs.internal.theorem.PaperTheorem;
import dev.tailbound.proofs.internal.theorem.PrintedClipLine;
import dev.tailbound.proofs.internal.theorem.PrintedQueryPoint;
import dev.tailbound.proofs.internal.theorem.SharedRuns;
import dev.tailbound.proofs.internal.theorem.SharpTheorem;
import dev.tailbound.proofs.internal.validate.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Every claim. The test suite, the check command and the table in the docs all read this list. */
public final class Catalogue {
  private Catalogue() {}

  public static List<Claim> claims() {
    List<Claim> claims = new ArrayList<>();
    // Geometry, calculus, and single paths of Algorithms 1 and 2.
    claims.add(new SmoothNorm());
    claims.add(new DescentLemma());
    claims.add(new QuadraticRemainder());
    claims.add(new CubicRemainder());
    claims.add(new GradientRemainder());
    claims.add(new ClipRule());
    claims.add(new StepRule());
    claims.add(new MomentumDrift());

    // Concentration.
    claims.add(new HilbertTruncation());
    claims.add(new HilbertTruncationErratum());
    claims.add(new BanachTruncation());
    claims.add(new SharpTruncation());
    claims.add(new BanachTruncationErratum());
    claims.add(new ReductionLemma());
    claims.add(new ZeroSignErratum());
    claims.add(new ScalarFreedman());
    claims.add(new SharpScalarFreedman());
    claims.add(new MovingVarianceErratum());
    claims.add(new StitchedBoundary());
    claims.add(new HilbertFreedman());
    claims.add(new PowerSums());
    claims.add(new BanachFreedman());
    claims.add(new SimplifiedBanachFreedman());
    claims.add(new SharpBanachFreedman());
    claims.add(new PinelisInequality());
    claims.add(new Centring());
    claims.add(new ClipBias());
    claims.add(new ClipVariance());

    // Theorems 2 to 7.
    SharedRuns runs = new SharedRuns();
    claims.add(new PaperTheorem(Method.NSGD, Part.AVERAGE, runs));
    claims.add(new SharpTheorem(Method.NSGD, Part.AVERAGE, runs));
    claims.add(new PaperTheorem(Method.NSGD, Part.MOMENTUM, runs));
    claims.add(new SharpTheorem(Method.NSGD, Part.MOMENTUM, runs));
    claims.add(new PrintedClipLine());
    claims.add(new PaperTheorem(Method.NSGD, Part.WITNESS, runs));
    claims.add(new SharpTheorem(Method.NSGD, Part.WITNESS, runs));
    claims.add(new PaperTheorem(Method.NIGT, Part.AVERAGE, runs));
    claims.add(new SharpTheorem(Method.NIGT, Part.AVERAGE, runs));
    claims.add(new PaperTheorem(Method.NIGT, Part.MOMENTUM, runs));
    claims.add(new SharpTheorem(Method.NIGT, Part.MOMENTUM, runs));
    claims.add(new PrintedQueryPoint());
    claims.add(new PaperTheorem(Method.NIGT, Part.WITNESS, runs));
    claims.add(new SharpTheorem(Method.NIGT, Part.WITNESS, runs));

    // Online learning and its conversions.
    claims.add(new FixedStepRegret());
    claims.add(new DecayingStepRegret());
    claims.add(new AdaGradRegret());
    claims.add(new OptimisticRegret());
    claims.add(new CoinBettingRegret());
    claims.add(new OnlineToBatch());
    claims.add(new AnytimeIdentity());
    claims.add(new AnytimeConversion());
    claims.add(new Stability());
    claims.add(new PrintedStability());
    claims.add(new OptimisticConversion());
    claims.add(new LookAhead());
    claims.add(new Accelerated());
    claims.add(new ClippedAnytime());

    return claims;
  }

  /**
   * Returns the claims with these ids, each once. An id that ends in a star, such as "regret-*",
   * stands for all that start so. Claims from one call share their long runs.
   *
   * @throws IllegalArgumentException if an id matches none
   */
  public static List<Claim> matching(List<String> ids) {
    List<Claim> all = claims();
    Set<Claim> found = new LinkedHashSet<>();
    for (String wanted : ids) {
      boolean matched = false;
      for (Claim claim : all) {
        String id = claim.info().id();
        if (wanted.endsWith("*")
            ? id.startsWith(wanted.substring(0, wanted.length() - 1))
            : id.equals(wanted)) {
          found.add(claim);
          matched = true;
        }
      }
      if (!matched) {
        throw new IllegalArgumentException(
            "there is no claim '" + wanted + "'; see tailbound check --list");
      }
    }
    return new ArrayList<>(found);
  }

  /** Checks the claims on all cores, and tells the listener how many are done. */
  public static List<ClaimResult> checkAll(
      List<Claim> claims, CheckOptions options, IntConsumer listener) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      AtomicInteger done = new AtomicInteger();
      List<CompletableFuture<ClaimResult>> pending = new ArrayList<>();
      for (Claim claim : claims) {
        Supplier<ClaimResult> work =
            () -> {
              ClaimResult result = check(claim, options);
              listener.accept(done.incrementAndGet());
              return result;
            };
        pending.add(CompletableFuture.<ClaimResult>supplyAsync(work, pool));
      }
      List<ClaimResult> results = new ArrayList<>();
      for (CompletableFuture<ClaimResult> result : pending) {
        results.add(Tasks.await(result));
      }
      return results;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Checks the claim, unless it is slow and the options are not thorough. */
  public static ClaimResult check(Claim claim, CheckOptions options) {
    return claim.info().slow() && !options.thorough()
        ? ClaimResult.notRun(claim.info())
        : claim.check(options);
  }
}
