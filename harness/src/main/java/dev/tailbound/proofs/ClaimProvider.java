package dev.tailbound.proofs;

import java.util.List;

/**
 * Claims for {@code tailbound check --claims}, which finds them by {@link java.util.ServiceLoader}.
 * Name your public class in the file {@code META-INF/services/dev.tailbound.proofs.ClaimProvider}.
 */
@FunctionalInterface
public interface ClaimProvider {
  List<Claim> claims();
}
