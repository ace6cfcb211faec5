package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.core.Settings;

/**
 * The optimiser that the lanes run.
 *
 * @param clipsInL2 whether τ is measured in l_2, and not in the dual norm
 * @param transport whether it is Algorithm 2
 * @param gradientShare ζ in u = (1 − ζ)·m + ζ·clip(g), whose direction is taken
 */
public record LaneMethod(
    NormLayout norm,
    Settings settings,
    boolean clipsInL2,
    boolean transport,
    double gradientShare,
    double weightDecay) {}
