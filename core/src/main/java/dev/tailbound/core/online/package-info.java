/**
 * Online learners, and the conversions that make stochastic convex optimisers of them (Cutkosky,
 * "Anytime Online-to-Batch, Optimism and Acceleration", 2019). The geometry is Euclidean. See
 * docs/anytime.md for the bounds.
 */
package dev.tailbound.core.online;
