/**
 * Optimisers, and the norms and schedules that they take. Start with {@link
 * dev.tailbound.core.NormalizedSgd} and {@link dev.tailbound.core.Optimizer}.
 */
package dev.tailbound.core;
