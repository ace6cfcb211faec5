package dev.tailbound.proofs;

import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/**
 * What one trial measured.
 *
 * @param number counted from 1, as {@link Validation#trial} takes it
 * @param values the statistic of each bound that applies, by the bound's id
 * @param broken the ids of the bounds that it broke
 */
public record TrialResult(long number, Map<String, Double> values, Set<String> broken)
    implements Serializable {}
